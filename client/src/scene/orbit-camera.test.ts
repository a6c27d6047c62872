import { PerspectiveCamera, Vector3 } from 'three';
import { afterEach, expect, test } from 'vitest';
import { warnedAreas } from './effects/warned-areas';
import { FRAMINGS, OrbitCamera } from './orbit-camera';

const ORIGIN = new Vector3();
/** The top of the hotbar, where -1 is the foot of the screen. */
const HOTBAR = -0.72;

/** The camera after a second's wind-up, by a boss just north of the hero. */
function watchLunge(facing: number): PerspectiveCamera {
  const camera = new PerspectiveCamera(36, 16 / 9);
  const orbit = new OrbitCamera(camera, () => 0);
  orbit.update(0, ORIGIN, FRAMINGS.boss, ORIGIN);
  warnedAreas.add({ shape: { line: { length: 16, width: 3.4 } }, centre: { x: 0, z: -3 }, facing });
  for (let frame = 0; frame < 60; frame++) orbit.update(1 / 60, ORIGIN, FRAMINGS.boss, ORIGIN);
  return camera;
}

afterEach(() => warnedAreas.clear());

test('a lunge towards the camera stays above the hotbar, with the boss in view', () => {
  const camera = watchLunge(0);
  expect(new Vector3(0, 0, 10).project(camera).y).toBeGreaterThan(HOTBAR);
  expect(new Vector3(0, 6, -3).project(camera).y).toBeLessThan(0.8);
});

test('a lunge away from the camera leaves it close', () => {
  const { distance, above } = FRAMINGS.boss;
  expect(watchLunge(Math.PI).position.distanceTo(new Vector3(0, above, 0))).toBeCloseTo(distance);
});
