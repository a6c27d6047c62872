// What the professions window works out from the pack and the bag.

import { expect, test } from 'vitest';
import type { Conditions } from '../../generated/Conditions';
import fixture from '../../generated/fixtures/pack.json';
import type { ItemView } from '../../generated/ItemView';
import type { Pack } from '../../generated/Pack';
import { type Bank, mostOf, portsInReach, prospectOf } from './means';
import { sourcesOf } from './sources';
import { openedBy } from './syllabus';

const pack = fixture as unknown as Pack;
const NOON: Conditions = { period: 'day', weather: 'clear', moon: 'full', tide: 'high', season: 'summer' };

const from = (town: string) => (place: string) => Number(place !== town);
const bagOf = (...stacks: [string, number][]) => stacks.map(([item, count]) => ({ item, count }) as ItemView);

function prospect(shoal: string, bank: Partial<Bank> = {}) {
  return prospectOf(pack.shoals[shoal], { island: 'bosque', places: [], now: NOON, bag: [], ...bank });
}

test('the scarcest ingredient limits a craft, counted over all of its stacks', () => {
  const stew = pack.crafts['fish-stew'];
  expect(mostOf(stew, bagOf(['perch', 3], ['salt', 9], ['perch', 2]))).toBe(2);
  expect(mostOf(stew, bagOf(['perch', 8]))).toBe(0);
  expect(mostOf(stew, bagOf(['perch', 900], ['salt', 900]))).toBe(99);
});

test('a fish bites only in its own waters, at its own hours, for its own tackle', () => {
  expect(prospect('herring', { island: 'ermo' })).toBe('biting');
  expect([prospect('perch'), prospect('perch', { island: 'ermo' })]).toEqual(['biting', 'elsewhere']);
  expect(prospect('lantern-eel')).toBe('later');
  expect(prospect('lantern-eel', { now: { ...NOON, period: 'night' } })).toBe('biting');
  const bag = bagOf(['drift-net', 1]);
  expect(prospect('glass-minnow', { places: ['espelho'] })).toBe('tackle');
  expect(prospect('glass-minnow', { bag })).toBe('elsewhere');
  expect(prospect('glass-minnow', { places: ['espelho'], bag })).toBe('biting');
});

test('a skiff reaches the port of its own island, and a sloop that of each one visited', () => {
  const ports = (boat: string) =>
    portsInReach(pack, bagOf([boat, 1]), 'geleira', ['bosque', 'geleira']).map(({ id }) => id);
  expect(ports('timber')).toEqual([]);
  expect(ports('skiff')).toEqual(['porto-geada']);
  expect(ports('sloop')).toEqual(['porto-geada', 'porto-sal']);
});

test('a rank lists what it opens, and nothing of the ranks round it', () => {
  expect(openedBy(pack, pack.courses.shipwright, 3)).toEqual({ crafts: ['sloop'], fish: [], brews: [] });
  expect(openedBy(pack, pack.courses.alchemy, 1).brews).toContain('lesser-mending-elixir');
  expect(openedBy(pack, pack.courses.fishing, 2).fish).toContain('icefish');
  expect(openedBy(pack, pack.courses.fishing, 2).fish).not.toContain('perch');
});

test('the player is sent to the nearest seller and the weakest creature', () => {
  const seller = (town: string) => sourcesOf(pack, 'health-potion', from(town)).seller;
  expect(seller('lumen')?.place).toBe('lumen');
  expect(seller('porto-miragem')?.place).toBe('porto-miragem');
  expect(sourcesOf(pack, 'wolf-meat', from('lumen')).creature?.id).toBe('valley-wolf');
});

test('every ingredient of every craft can be come by', () => {
  const taken = Object.values(pack.crafts).flatMap(({ takes }) => takes.map(({ item }) => item));
  const isLost = (item: string) => !Object.values(sourcesOf(pack, item, from('lumen'))).some(Boolean);
  expect([...new Set(taken)].filter(isLost)).toEqual([]);
});
