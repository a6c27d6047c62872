// When the field guide says that a creature is about.

import { expect, test } from 'vitest';
import type { Conditions } from '../../../generated/Conditions';
import fixture from '../../../generated/fixtures/pack.json';
import type { Occasion } from '../../../generated/Occasion';
import { pack } from '../../../state/session';
import { changeSettings } from '../../../state/settings';
import type { Turn } from '../../almanac/forecast';
import { nextChange, presenceOf, sayTimes } from './hours';

const noon: Conditions = { period: 'day', weather: 'clear', moon: 'new', tide: 'low', season: 'spring' };
const midnight: Conditions = { ...noon, period: 'night' };

function at(occasion: Partial<Occasion>): Occasion {
  return { periods: [], weathers: [], moons: [], tides: [], seasons: [], ...occasion };
}

function keeping(...when: Occasion[]) {
  const habitats = [{ ...fixture.creatures['barn-rat'].habitats[0], when: [] }];
  return { when, off_hours: 'absent' as const, habitats };
}

const owl = keeping(at({ periods: ['night'] }));
const toad = keeping(at({ periods: ['night'] }), at({ weathers: ['rain'] }));
const jellyfish = keeping(at({ periods: ['night'], tides: ['high'] }));

pack.value = fixture;

test('outside its hours a creature is away, or only weaker', () => {
  expect(presenceOf(owl, midnight, true)).toBe('about');
  expect(presenceOf(owl, noon, true)).toBe('away');
  expect(presenceOf({ ...owl, off_hours: 'weaker' }, noon, true)).toBe('weaker');
});

test('any one occasion is enough, but all of it must hold', () => {
  expect(presenceOf(toad, { ...noon, weather: 'rain' }, true)).toBe('about');
  expect(presenceOf(jellyfish, midnight, true)).toBe('away');
  expect(presenceOf(jellyfish, { ...midnight, tide: 'high' }, true)).toBe('about');
});

test('a creature is away while none of its habitats is in use', () => {
  const habitats = owl.habitats.map((habitat) => ({ ...habitat, when: [at({ moons: ['full'] })] }));
  expect(presenceOf({ ...owl, habitats }, midnight, true)).toBe('away');
});

test('the weather here says nothing of another island', () => {
  expect(presenceOf(toad, { ...noon, weather: 'rain' }, false)).toBe('unsure');
  expect(presenceOf(toad, midnight, false)).toBe('about');
});

test('a creature is expected at the first turn after which all of its hours hold', () => {
  const turns: Turn[] = [
    { aspect: 'tide', to: 'high', at: 10 },
    { aspect: 'period', to: 'night', at: 20 },
    { aspect: 'tide', to: 'low', at: 20 },
    { aspect: 'tide', to: 'high', at: 30 },
  ];
  expect(nextChange(owl, noon, true, turns)).toBe(20);
  expect(nextChange(jellyfish, noon, true, turns)).toBe(30);
  expect(nextChange(jellyfish, { ...midnight, tide: 'high' }, true, turns)).toBe(20);
  expect(nextChange(keeping(), noon, true, turns)).toBeUndefined();
});

test('hours are put into words in either language', () => {
  const times = [at({ periods: ['dusk', 'night'], seasons: ['summer'] }), at({ weathers: ['fog'] })];
  changeSettings({ language: 'en' });
  expect(sayTimes([])).toBe('at any hour');
  expect(sayTimes(times)).toBe('at dusk or at night, in summer; or in fog');
  changeSettings({ language: 'pt-BR' });
  expect(sayTimes(times)).toBe('ao entardecer ou à noite, no verão; ou na neblina');
});
