// How the preset follows the frame time.

import { expect, it } from 'vitest';
import { Governor } from './governor';
import type { Preset } from './stage/preset';

/** The presets tried, in order, on a machine that takes these milliseconds for a frame of each. */
function tried(costs: Record<Preset, number>, hitchEvery = Number.POSITIVE_INFINITY): Preset[] {
  const governor = new Governor();
  const presets = new Set<Preset>();
  for (let frame = 1; frame < 2000; frame++) {
    presets.add(governor.preset);
    governor.measure(frame % hitchEvery === 0 ? 5 : costs[governor.preset] / 1000);
  }
  return [...presets];
}

it('leaves a fast machine on the full preset, though it hitches now and then', () => {
  expect(tried({ full: 16, low: 16, minimal: 16 }, 50)).toEqual(['full']);
});

it('steps down only as far as it must', () => {
  expect(tried({ full: 45, low: 20, minimal: 16 })).toEqual(['full', 'low']);
  expect(tried({ full: 120, low: 60, minimal: 25 })).toEqual(['full', 'low', 'minimal']);
});

it('goes straight to the minimal preset on a machine with no graphics card', () => {
  expect(tried({ full: 600, low: 200, minimal: 35 })).toEqual(['full', 'minimal']);
});
