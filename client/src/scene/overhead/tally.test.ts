import { expect, test } from 'vitest';
import { Tally } from './tally';

/** What is left of `count` blows of 10 that come `gap` seconds apart. */
function numbersFrom(count: number, gap: number): number[] {
  const tallies: Tally[] = [];
  for (let blow = 0; blow < count; blow++) {
    if (!tallies.some((tally) => tally.add('wolf', 10))) tallies.push(new Tally('wolf', 10));
    for (const tally of tallies) tally.advance(gap);
  }
  return tallies.map(({ total }) => total);
}

test('six quick shots float as one number', () => {
  expect(numbersFrom(6, 0.15)).toEqual([60]);
});

test('slow blows each have their own', () => {
  expect(numbersFrom(3, 0.8)).toEqual([10, 10, 10]);
});

test('a flurry that never ends starts a new number now and then, and loses nothing', () => {
  expect(numbersFrom(10, 0.4)).toEqual([40, 40, 20]);
});

test('blows on different bodies do not add up', () => {
  expect(new Tally('wolf', 10).add('boar', 10)).toBe(false);
});
