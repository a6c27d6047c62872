import { expect, test } from 'vitest';
import { pick, REACH, type Target } from './targets';

const castle: Target = { kind: 'building', key: 1, x: 100, foot: 100, head: 60, radius: 60 };
const squire: Target = { kind: 'friend', key: 2, x: 110, foot: 110, head: 100, radius: 4 };
const goblin: Target = { kind: 'foe', key: 3, x: 122, foot: 110, head: 102, radius: 4 };
const flag: Target = { kind: 'flag', key: 9, x: 126, foot: 84, head: 76, radius: 10 };
const all = [castle, squire, goblin, flag];

test('a tiny body is picked from beside it, and from further by a finger', () => {
  expect(pick([squire], 98, 105, REACH.mouse).unit).toBe(2);
  expect(pick([squire], 88, 105, REACH.mouse)).toEqual({ unit: null, bounty: null });
  expect(pick([squire], 88, 105, REACH.touch).unit).toBe(2);
});

test('a body before a building is picked first, and the building everywhere else', () => {
  expect(pick(all, 105, 102, REACH.mouse).unit).toBe(2);
  expect(pick(all, 70, 50, REACH.mouse).unit).toBe(1);
});

test('a flag gives its bounty, and no unit', () => {
  expect(pick(all, 126, 80, REACH.mouse)).toEqual({ unit: null, bounty: 9 });
});

test('a bounty on a head goes past friends and flags to an enemy, but can still fall on a suspect', () => {
  expect(pick(all, 110, 105, REACH.mouse).unit).toBe(2);
  expect(pick(all, 110, 105, REACH.mouse, true).unit).toBe(3);
  expect(pick(all, 126, 88, REACH.mouse, true).unit).toBe(3);
  expect(pick([castle, squire], 110, 105, REACH.mouse, true).unit).toBe(2);
});
