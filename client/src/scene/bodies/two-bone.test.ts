import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { MOST_STRETCH, TwoBone } from './two-bone';

const HIP = new Vector3(0, 8, 0);

/** Both of its bones are 5 long, and its knee points to +z. */
function legReaching(x: number, y: number, z: number): TwoBone {
  const leg = new TwoBone(HIP, new Vector3(0, 4, 3), new Vector3(0, 0, 0));
  leg.reach(HIP, new Vector3(x, y, z));
  return leg;
}

test('a foot lands where it is sent, and the bones keep their lengths', () => {
  const { bend, end } = legReaching(1, 3, -4);
  expect(end.distanceTo(new Vector3(1, 3, -4))).toBeCloseTo(0);
  expect(bend.distanceTo(HIP)).toBeCloseTo(5);
  expect(bend.distanceTo(end)).toBeCloseTo(5);
});

test('a knee folds the way that it was bent at rest', () => {
  expect(legReaching(0, 2, 0).bend.z).toBeCloseTo(4);
});

test('a limb stretches a little for what is out of reach, and no further', () => {
  expect(legReaching(0, -3, 0).end.y).toBeCloseTo(-3);
  expect(legReaching(0, -90, 0).end.distanceTo(HIP)).toBeCloseTo(10 * MOST_STRETCH);
});

test('a limb sent to its own root folds flat', () => {
  expect(legReaching(0, 8, 0).bend.distanceTo(HIP)).toBeCloseTo(5);
});
