import { expect, test } from 'vitest';
import type { Shape } from '../../generated/Shape';
import { distanceTo, scatterIn } from './outline';

const CIRCLE: Shape = { circle: { radius: 4 } };
const CONE: Shape = { cone: { radius: 6, half_angle: 45 } };
const LINE: Shape = { line: { length: 12, width: 3 } };
const RING: Shape = { ring: { inner: 1, outer: 7 } };

function facingEast(shape: Shape) {
  return { shape, centre: { x: 10, z: 20 }, facing: Math.PI / 2 };
}

test.each<[string, Shape, number, number, number]>([
  ['the middle of a circle', CIRCLE, 10, 20, -4],
  ['the edge of a cone', CONE, 13, 23, 0],
  ['behind a cone', CONE, 8, 20, 2],
  ['beyond a cone', CONE, 17, 20, 1],
  ['the start of a line', LINE, 10, 20, 0],
  ['the middle of a line', LINE, 16, 20, -1.5],
  ["past a line's corner", LINE, 25, 25.5, 5],
  ["a ring's safe core", RING, 10, 20, 1],
  ['within a ring', RING, 10, 17, -2],
])('the distance to the outline is right at %s', (_, shape, x, z, distance) => {
  expect(distanceTo(facingEast(shape), { x, z })).toBeCloseTo(distance);
});

test.each([CIRCLE, CONE, LINE, RING, { circle: { radius: 40 } }])('bursts fall only inside %j', (shape) => {
  const area = facingEast(shape);
  const points = scatterIn(area, 2, 22);
  expect(points.length).toBeGreaterThan(2);
  expect(points.length).toBeLessThanOrEqual(22);
  for (const point of points) expect(distanceTo(area, point)).toBeLessThan(0);
});
