// How a piece of gear is weighed against what is worn.

import { expect, test } from 'vitest';
import fixture from '../../generated/fixtures/pack.json';
import type { HeroSheet } from '../../generated/HeroSheet';
import type { ItemView } from '../../generated/ItemView';
import type { Stat } from '../../generated/Stat';
import { pack } from '../../state/session';
import { compare, hindrance, isUpgrade, wearerOf } from './comparison';

pack.value = fixture;

function piece(item: string, stats: Partial<Record<Stat, number>>, level = 1): ItemView {
  const values = Object.entries(stats).map(([stat, value]) => ({ stat: stat as Stat, value }));
  return { key: 0, item, count: 1, level, tier: 'grey', roll: 100, worth: 1, stats: values };
}

const sword = piece('arming-sword', { attack: 10, defence: 2 });
const warrior: HeroSheet = {
  class: 'warrior',
  job: null,
  worn: [sword],
  attributes: [],
  unspent_points: 0,
  proficiency: 1,
};

test('a comparison shows what would be gained, and what only the worn piece has', () => {
  expect(compare(piece('arming-sword', { attack: 14 }), sword)).toEqual([
    { stat: 'attack', value: 14, change: 4 },
    { stat: 'defence', value: 0, change: -2 },
  ]);
});

test('a difference too small to show is no difference', () => {
  const twin = piece('arming-sword', { attack: 10.02, defence: 1.98 });
  expect(compare(twin, sword).map(({ change }) => change)).toEqual([0, 0]);
  expect(isUpgrade(twin, warrior, 1)).toBe(false);
});

test('an upgrade gains something and loses nothing', () => {
  expect(isUpgrade(piece('arming-sword', { attack: 11, defence: 2 }), warrior, 1)).toBe(true);
  expect(isUpgrade(piece('arming-sword', { attack: 30, defence: 1 }), warrior, 1)).toBe(false);
});

test('anything is an upgrade on an empty slot', () => {
  expect(isUpgrade(piece('copper-ring', { attack: 1 }), warrior, 1)).toBe(true);
});

test('gear of another class or a higher level is no upgrade, however good', () => {
  const staff = piece('ember-staff', { attack: 99, defence: 9 });
  const heirloom = piece('arming-sword', { attack: 99, defence: 9 }, 5);
  expect([hindrance(staff, warrior, 4), hindrance(heirloom, warrior, 4)]).toEqual(['class', 'level']);
  expect([isUpgrade(staff, warrior, 4), isUpgrade(heirloom, warrior, 4)]).toEqual([false, false]);
  expect(isUpgrade(heirloom, warrior, 5)).toBe(true);
});

test('a piece is weighed for the reserve only if the field hero could never wear it', () => {
  const mage = { ...warrior, class: 'mage', worn: [] };
  const team = { field: warrior, reserve: mage };
  expect(wearerOf(piece('ember-staff', {}), team)).toBe(mage);
  expect(wearerOf(piece('copper-ring', {}), team)).toBe(warrior);
  expect(wearerOf(piece('katana', {}), team)).toBe(warrior);
});
