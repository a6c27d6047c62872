// The fishing line, as the server tells of it.

import { beforeEach, expect, test } from 'vitest';
import type { Angling } from '../generated/Angling';
import type { Ground } from '../generated/Ground';
import { followLine, isByWater, line, outcomes } from './angling';

const CAST: Angling = { cast: [3, 4] };

function after(...news: Angling[]) {
  news.forEach(followLine);
  return outcomes.entries.value.at(-1)?.value;
}

beforeEach(() => {
  followLine('reeled');
  outcomes.clear();
});

test('a line stays out through the bite, until its fish is landed', () => {
  after(CAST, 'bite');
  expect(line.value).toEqual({ isBitten: true });
  expect(after({ landed: 'perch' })).toEqual({ landed: 'perch' });
  expect(line.value).toBeNull();
});

test('a strike before the bite is told from a bite that was missed', () => {
  expect(after(CAST, 'lost')).toBe('early');
  expect(after(CAST, 'bite', 'lost')).toBe('late');
});

test('walking away reels the line in without a word, and a new cast clears the last catch', () => {
  expect(after(CAST, 'bite', { landed: 'perch' }, CAST, 'reeled')).toBeUndefined();
  expect(line.value).toBeNull();
});

test('a cast is offered near deep water, and neither inland nor by a puddle', () => {
  // The ground falls eastwards, through the waterline at x = 0.
  const shore = (depth: number) =>
    ({ size: 40, samples: 2, heights: [depth, -depth, depth, -depth] }) as Ground;
  expect(isByWater(shore(400), { x: -3, z: 0 })).toBe(true);
  expect(isByWater(shore(400), { x: -6, z: 0 })).toBe(false);
  expect(isByWater(shore(20), { x: 10, z: 0 })).toBe(false);
});
