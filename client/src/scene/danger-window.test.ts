// The disc of ground that is kept clear for a warning.

import { Vector4 } from 'three';
import { expect, test } from 'vitest';
import { DangerWindow } from './danger-window';
import type { Area } from './effects/outline';

const HERO = { x: 0, z: 0 };
const lunge: Area = { shape: { line: { length: 16, width: 12 } }, centre: { x: 0, z: -4 }, facing: 0 };

test('it opens over the whole of a near warning, stays between moves and then closes', () => {
  const disc = new Vector4(0, 0, 0, 0);
  const window = new DangerWindow(disc);
  window.update(1, HERO, [lunge]);
  expect([disc.x, disc.y, disc.z]).toEqual([0, 4, 10]);
  window.update(3, HERO, []);
  expect(disc.z).toBe(10);
  window.update(3, HERO, []);
  expect(disc.z).toBe(0);
});

test('it stays shut for a warning that is far away', () => {
  const disc = new Vector4(0, 0, 0, 0);
  new DangerWindow(disc).update(1, { x: 40, z: 0 }, [lunge]);
  expect(disc.z).toBe(0);
});
