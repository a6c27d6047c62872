import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { SHADOW_TEXEL, Sun } from './sun';

test('as the hero walks, the shadow map slides by whole texels', () => {
  const sun = new Sun();
  const direction = new Vector3(-0.8, 0.5, 0.2).normalize();
  const rockSeenFrom = (hero: Vector3) => {
    sun.aim(direction, hero);
    sun.light.updateMatrixWorld();
    sun.light.shadow.updateMatrices(sun.light);
    return new Vector3(3, 1, 4).applyMatrix4(sun.light.shadow.camera.matrixWorldInverse);
  };
  const slide = rockSeenFrom(new Vector3(1.234, 0.31, -5.67)).sub(rockSeenFrom(new Vector3()));
  for (const texels of [slide.x / SHADOW_TEXEL, slide.y / SHADOW_TEXEL]) {
    expect(Math.abs(texels)).toBeGreaterThan(1);
    expect(texels).toBeCloseTo(Math.round(texels), 3);
  }
});
