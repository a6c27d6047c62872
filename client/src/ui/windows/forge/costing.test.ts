// What the forge says that a commission takes.

import { expect, test } from 'vitest';
import fixture from '../../../generated/fixtures/pack.json';
import type { ItemView } from '../../../generated/ItemView';
import type { RecipeView } from '../../../generated/RecipeView';
import { mostAffordable, needsOf, rerolled, sortRecipes } from './costing';

function stack(item: string, count = 1): ItemView {
  return { key: 0, item, count, level: 0, tier: 'grey', roll: 100, stats: [], worth: 0 };
}

const steel: RecipeView = {
  recipe: 'steel',
  gold: 20,
  takes: [stack('copper', 50)],
  makes: [stack('steel')],
  rolls: null,
};
const key: RecipeView = { ...steel, recipe: 'key', makes: [stack('legendary-craft-key')] };
const sword: RecipeView = {
  ...steel,
  recipe: 'gear',
  makes: [stack('sword')],
  rolls: { plain: [85, 115], with_key: [105, 135], key: 'key' },
};
const bag = [stack('copper', 99), stack('copper', 70)];

test('a batch is set against every stack in the bag', () => {
  expect(needsOf(steel, { gold: 0, bag }, 4)).toEqual([{ item: 'copper', needed: 200, held: 169 }]);
});

test('the scarcest thing limits a batch, be it a material or gold', () => {
  expect(mostAffordable(steel, { gold: 1000, bag })).toBe(3);
  expect(mostAffordable(steel, { gold: 45, bag })).toBe(2);
});

test('a key is needed only by one who asks to use it', () => {
  expect(mostAffordable(sword, { gold: 1000, bag })).toBe(3);
  expect(mostAffordable(sword, { gold: 1000, bag }, true)).toBe(0);
});

test('a better roll raises each stat in proportion', () => {
  const piece: ItemView = { ...stack('sword'), stats: [{ stat: 'attack', value: 40 }] };
  expect(rerolled(piece, 120).stats).toEqual([{ stat: 'attack', value: 48 }]);
});

test('a material is a key if some gear takes it as one, though the smith does not offer that gear', () => {
  expect(sortRecipes(fixture, [key, sword, steel])).toEqual({ gear: [sword], metals: [steel], keys: [key] });
});

test('keys are listed by their tier, whatever the smith charges for them', () => {
  const [grey, green, blue] = (['grey', 'green', 'blue'] as const).map((tier, rank) => ({
    ...key,
    gold: 20 - rank,
    makes: [{ ...stack(`${tier}-craft-key`), tier }],
  }));
  const offered = [green, blue, grey].filter((recipe) => recipe !== undefined);
  expect(sortRecipes(fixture, offered).keys).toEqual([grey, green, blue]);
});
