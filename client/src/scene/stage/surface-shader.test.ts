import { ShaderLib } from 'three';
import { expect, test } from 'vitest';
import { extendLambert } from './surface-shader';

test("every addition finds its place in three's own shader", () => {
  const shader = { ...ShaderLib.lambert };
  extendLambert(shader);
  expect(shader.vertexShader).toContain('vGlow = glow');
  for (const addition of [
    'float screenDoor()',
    'discard',
    'normal *= faceDirection',
    'lamplight',
    'float puddle',
  ]) {
    expect(shader.fragmentShader).toContain(addition);
  }
});
