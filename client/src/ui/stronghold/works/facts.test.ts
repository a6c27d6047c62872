// What the palette and the sheets say of a building.

import { expect, test } from 'vitest';
import fixture from '../../../generated/fixtures/pack.json';
import { pack } from '../../../state/session';
import { changeSettings } from '../../../state/settings';
import { factsOf, prospectsOf, quarterOf, usualPrice } from './facts';

pack.value = fixture;
changeSettings({ language: 'en' });

const house = {
  ...fixture.buildings.house,
  ranks: [
    { cost: 100, health: 400, yields: 50, heals: 0 },
    { cost: 150, health: 400, yields: 90, heals: 0 },
  ],
};

test('all that can be built has a place in the palette, and more to say than its health', () => {
  for (const building of Object.values(fixture.buildings).filter(({ order }) => order !== null)) {
    expect(quarterOf(building), building.id).toBeDefined();
    expect(factsOf(fixture, building, 1, 0.2).length, building.id).toBeGreaterThan(1);
  }
  expect(quarterOf(fixture.buildings.crypt)).toBeUndefined();
});

test("a yield is given as the treasury's share, with only what the next rank changes", () => {
  const rows = (rank: number) =>
    prospectsOf(fixture, house, rank, 0.3).map(({ value, next }) => [value, next]);
  expect(rows(1)).toEqual([
    ['15', '27'],
    ['400', undefined],
  ]);
  expect(rows(2)).toEqual([
    ['27', undefined],
    ['400', undefined],
  ]);
});

test('a price is marked when an event has changed it, and not for being a second of its kind', () => {
  const second = Math.round(100 * fixture.stronghold.works.dearer);
  const standing = [{ building: 'house' }, { building: 'forge' }];
  expect(usualPrice(fixture, house, second, standing)).toBeUndefined();
  expect(usualPrice(fixture, house, second / 2, standing)).toBe(second);
});
