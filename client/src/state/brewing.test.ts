// Filling the cauldron from the pouch.

import { beforeEach, expect, test } from 'vitest';
import { addIngredient, cauldron, fillCauldron, removeIngredient } from './brewing';
import { belongings } from './game';
import { mostBrewable } from './pouch';

const petal = { item: 'sunpetal', mark: null };
const wetPetal = { item: 'sunpetal', mark: 'rain' };
const grain = { item: 'grain', mark: null };
const sap = { item: 'sap', mark: null };
const bag = [
  { ...petal, key: 1, count: 7 },
  { ...wetPetal, key: 2, count: 1 },
  { ...grain, key: 3, count: 2 },
];

beforeEach(() => {
  belongings.value = { bag, brews: [] };
  fillCauldron([]);
});

test('the cauldron holds four ingredients', () => {
  for (const ingredient of [petal, petal, petal, petal, grain]) addIngredient(ingredient);
  expect(cauldron.value).toEqual([petal, petal, petal, petal]);
  removeIngredient(1);
  addIngredient(grain);
  expect(cauldron.value).toEqual([petal, petal, petal, grain]);
});

test('no more goes in than the pouch holds, and a marked stack is counted apart', () => {
  for (const ingredient of [wetPetal, wetPetal, petal]) addIngredient(ingredient);
  expect(cauldron.value).toEqual([wetPetal, petal]);
});

test('what a recipe names but the pouch lacks makes way for the next ingredient', () => {
  fillCauldron([grain, grain, grain, sap]);
  addIngredient(petal);
  expect(cauldron.value).toEqual([grain, grain, petal]);
});

test('no batch is larger than the server allows', () => {
  expect(mostBrewable([petal], [{ ...petal, count: 500 }])).toBe(99);
});

test('the scarcest ingredient decides how many can be brewed', () => {
  expect(mostBrewable([petal, petal], bag)).toBe(3);
  expect(mostBrewable([petal, petal, grain], bag)).toBe(2);
  expect(mostBrewable([petal, sap], bag)).toBe(0);
  expect(mostBrewable([], bag)).toBe(0);
});
