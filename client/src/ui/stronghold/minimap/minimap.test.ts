import { expect, test } from 'vitest';
import type { Point } from '../../../state/stronghold';
import { fogPixels, isExplored, OPACITIES } from './fog-cells';
import { PING_MILLISECONDS, withPingsOf } from './pings';

// Cells 31 and 32 are explored, and the second is in sight.
const FOG = { side: 8, cell: 4, explored: [2 ** 31, 1], visible: [0, 1] };

test('the fog is drawn in three depths, across the ends of its words', () => {
  const pixels = fogPixels(FOG);
  expect([30, 31, 32].map((cell) => pixels[cell * 4 + 3])).toEqual([
    OPACITIES.unexplored,
    OPACITIES.explored,
    OPACITIES.visible,
  ]);
});

test('the grid is centred on the origin, and does not wrap round', () => {
  const spots: Point[] = [
    [15, -1],
    [-15, 1],
    [15, 1],
    [17, -1],
  ];
  expect(spots.map((at) => isExplored(FOG, at))).toEqual([true, true, false, false]);
});

test('attacks on one street ring once, and again when the ring has faded', () => {
  const attack = (at: Point) => ({ attacked: { building: 'house', at } });
  const first = withPingsOf(attack([0, 0]), [], 0);
  expect(withPingsOf(attack([5, 0]), first, 1)).toEqual(first);
  expect(withPingsOf(attack([50, 0]), first, 1)).toHaveLength(2);
  expect(withPingsOf(attack([5, 0]), first, PING_MILLISECONDS).map(({ at }) => at)).toEqual([[5, 0]]);
});
