// What the cauldron foretells of a mixture.

import { expect, test } from 'vitest';
import fixture from '../../../generated/fixtures/pack.json';
import { pack } from '../../../state/session';
import { awaitsFirstBrew } from './first-brew';
import { foretell, sumOf } from './mixture';

pack.value = fixture;

const plain = (...items: string[]) => items.map((item) => ({ item, mark: null }));
const makes = (...items: string[]) => foretell(plain(...items))?.strength?.makes;

test('essences add up, and the strongest comes first', () => {
  expect(sumOf(plain('life-straw', 'guano', 'ironroot'))).toEqual([
    { essence: 'earth', intensity: 5 },
    { essence: 'life', intensity: 2 },
    { essence: 'heat', intensity: 1 },
  ]);
});

test('more of an essence makes a stronger elixir, and too little makes none', () => {
  expect(makes('sunpetal')).toBeUndefined();
  expect(makes('sunpetal', 'sunpetal')).toBe('lesser-embers-elixir');
  expect(makes('ember-scale', 'ember-scale')).toBe('embers-elixir');
  expect(makes('jaguar-ember', 'jaguar-ember', 'ember-scale')).toBe('greater-embers-elixir');
});

test('a second essence joins the brew only if it is at least half of the first', () => {
  expect(makes('sap', 'sap')).toBe('lesser-oakheart-elixir');
  expect(makes('sap', 'sap', 'grain')).toBe('lesser-mending-elixir');
});

test('of a pair that makes nothing together, the stronger brews alone, or the earlier if they are equal', () => {
  expect(makes('shark-fin', 'mammoth-wool')).toBe('lesser-wellspring-elixir');
  expect(makes('shark-fin', 'ember-scale')).toBe('lesser-embers-elixir');
});

test('a mark changes what an ingredient carries', () => {
  const moonlit = foretell([{ item: 'life-straw', mark: 'full_moon' }]);
  expect(moonlit?.strength?.makes).toBe('lesser-daybreak-elixir');
  expect(foretell(plain('life-straw'))?.brew.id).toBe('oakheart');
});

test('a closed essence counts for nothing, until the pack opens it', () => {
  const mixture = plain('starved-heart', 'lavender');
  const leading = () => sumOf(mixture)[0]?.essence;
  expect([leading(), foretell(mixture)?.potency]).toEqual(['mind', 2]);
  expect(foretell(plain('starved-heart'))).toBeUndefined();
  const shadow = { ...fixture.essences.shadow, open: true };
  pack.value = { ...fixture, essences: { ...fixture.essences, shadow } };
  expect(leading()).toBe('shadow');
  pack.value = fixture;
});

test('the menu calls a player to the cauldron once they could brew, and until they have', () => {
  const holding = (count: number, recipes = []) => ({
    bag: [{ item: 'grain', mark: null, count }],
    brews: [{ brew: 'embers', recipes }],
  });
  expect(awaitsFirstBrew(holding(3))).toBe(false);
  expect(awaitsFirstBrew(holding(4))).toBe(true);
  expect(awaitsFirstBrew(holding(4, [{ makes: 'embers-elixir', ingredients: [] }]))).toBe(false);
});

test('every strength of every brew can be made from unmarked things that loot tables hold', () => {
  const dropped = Object.values(fixture.loot).flatMap(({ finds }) => finds.flatMap(({ items }) => items));
  const ingredients = [...new Set(dropped)].filter((item) => fixture.items[item].essences.length > 0);
  const made = new Set(
    ingredients.flatMap((one) =>
      ingredients.flatMap((other) => [makes(one, other), makes(one, one, other, other)]),
    ),
  );
  const elixirs = Object.values(fixture.brews).flatMap(({ strengths }) =>
    strengths.map(({ makes }) => makes),
  );
  expect(elixirs.filter((elixir) => !made.has(elixir))).toEqual([]);
});
