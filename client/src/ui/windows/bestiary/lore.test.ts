// The field guide's figures for moves and loot.

import { expect, test } from 'vitest';
import fixture from '../../../generated/fixtures/pack.json';
import { spoilsOf, threatsOf } from './lore';

const move = { ...fixture.skills.fireball, charge: 2, effects: [{ kind: 'crush', multiplier: 3 }] };

test('a move comes sooner and takes more in the second phase', () => {
  expect(threatsOf(move, fixture.ladder)).toEqual([
    { charge: 2, share: expect.closeTo(0.36) },
    { charge: expect.closeTo(1.7), share: expect.closeTo(0.414) },
  ]);
});

test('a move that the second phase unlocks is no threat in the first', () => {
  expect(threatsOf({ ...move, second_phase: true }, fixture.ladder)[0]).toBeNull();
});

test('a boss of level 8 leaves the steel and the key of its own band, and no other', () => {
  const { drops } = spoilsOf(fixture, ['field-boss'], [8, 8]);
  expect(drops).toContainEqual({ item: 'copper', chance: 1, count: [400, 400], affixed: false });
  expect(drops.map(({ item }) => item).filter((item) => /-(steel|key)$/.test(item))).toEqual([
    'grey-steel',
    'grey-craft-key',
  ]);
});

test('one find shares its chance among its items, and plain gear is counted apart from gear with an affix', () => {
  const find = { count: null, levels: null, affixes: [] };
  const finds = [
    { ...find, items: ['grain', 'grain', 'leather'], chance: 0.3 },
    { ...find, items: ['katana', 'longbow'], chance: 0.08 },
    { ...find, items: ['katana'], chance: 0.5, affixes: ['keen'] },
  ];
  const pack = { ...fixture, loot: { sack: { gold: { base: 0, per_level: 3 }, finds } } };
  expect(spoilsOf(pack, ['sack'], [2, 5])).toMatchObject({
    gold: [4, 20],
    drops: [
      { item: 'grain', chance: expect.closeTo(0.2) },
      { item: 'leather', chance: expect.closeTo(0.1) },
    ],
    gear: expect.closeTo(0.08),
    affixed: 0.5,
  });
});
