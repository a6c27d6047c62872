// The view from the hero's eyes.

import { PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { FirstPerson } from './first-person';
import { FRAMINGS, OrbitCamera } from './orbit-camera';

const FEET = new Vector3();

function rig() {
  const camera = new PerspectiveCamera(36, 16 / 9, 1);
  const orbit = new OrbitCamera(camera, () => 0);
  const eyes = new FirstPerson(camera);
  const run = (isWanted: boolean) => {
    for (let frame = 0; frame < 60; frame++) {
      orbit.update(1 / 60, FEET, FRAMINGS.field, FEET);
      eyes.glide(1 / 60, isWanted);
      eyes.aim(FEET, orbit.facing);
    }
  };
  return { camera, orbit, eyes, run };
}

test('it looks the way that the orbit did, and shows the ground two paces ahead', () => {
  const { camera, eyes, run } = rig();
  run(true);
  const ahead = new Vector3(0, 0, -2.5).project(camera);
  expect(eyes.isInside).toBe(true);
  expect(Math.hypot(camera.position.x, camera.position.z)).toBeCloseTo(0);
  expect(ahead.x).toBeCloseTo(0);
  expect(Math.max(Math.abs(ahead.y), Math.abs(ahead.z))).toBeLessThan(1);
});

test('leaving it gives the orbit back as it was', () => {
  const { camera, run } = rig();
  run(false);
  const before = [camera.position.clone(), camera.projectionMatrix.clone()];
  run(true);
  run(false);
  expect([camera.position, camera.projectionMatrix]).toEqual(before);
});

test('the orbit is at its closest only once it has got there, so one spin of the wheel stops short of the eyes', () => {
  const { orbit, run } = rig();
  run(false);
  orbit.zoom(-30);
  expect(orbit.isClosest).toBe(false);
  run(false);
  expect(orbit.isClosest).toBe(true);
});
