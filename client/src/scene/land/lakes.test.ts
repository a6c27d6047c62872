import { expect, test } from 'vitest';
import { findLakes } from './lakes';

const HEIGHTS: Record<string, number> = { '~': -200, '.': 10, '#': 120 };

/** One character a sample, 10 apart: water, a flat that the tide covers, or dry land. */
function isMiddleALake(rows: string[], inlets: Parameters<typeof findLakes>[1] = []): boolean {
  const heights = [...rows.join('')].map((mark) => HEIGHTS[mark]);
  return findLakes({ size: 40, samples: 5, heights, obstacles: [] }, inlets)[12] === 1;
}

const POND = ['~~~~~', '~###~', '~#~#~', '~###~', '~~~~~'];

test('water behind dry land is a lake', () => {
  expect(isMiddleALake(POND)).toBe(true);
});

test('water behind a flat that the tide covers is sea', () => {
  expect(isMiddleALake(POND.with(1, '~.##~'))).toBe(false);
});

test('a cave that floods is sea, however far inland', () => {
  expect(isMiddleALake(POND, [{ at: [0, 0], radius: 5 }])).toBe(false);
});
