// The numbers that tooltips give for an elixir of each strength.

import { expect, test } from 'vitest';
import fixture from '../../generated/fixtures/pack.json';
import { pack } from '../../state/session';
import { changeSettings } from '../../state/settings';
import { potionEffects } from './potion-figures';

pack.value = fixture;
changeSettings({ language: 'en' });

const drinker = { plainHit: 40, maxHealth: 500, haste: 0, aura: null };
const effectsOf = (item: string) => potionEffects(fixture.items[item].potion, drinker);

test('a stronger elixir lasts longer and restores more, but changes a stat no further', () => {
  expect(effectsOf('lesser-vigour-elixir')).toEqual([
    'You gain Vigour for 90 s: +20% Health',
    'Restores 50 health (10%)',
  ]);
  expect(effectsOf('greater-vigour-elixir')).toEqual([
    'You gain Vigour for 270 s: +20% Health',
    'Restores 150 health (30%)',
  ]);
});

test('strength deepens a shield, and what is given to friends', () => {
  expect(effectsOf('halo-elixir')).toEqual(['Shields you from 200 damage for 60 s']);
  expect(effectsOf('daybreak-elixir')).toEqual([expect.stringContaining('Restores 40% of health')]);
});
