// The height of the ground, exactly as the simulation reckons it.

import { MathUtils, type Vector3 } from 'three';
import type { Ground } from '../../generated/Ground';

/** Water deeper than this cannot be walked. */
export const WADING_DEPTH = 0.5;
/** Normals are measured across this distance, which hides the creases between samples. */
const SMOOTHING = 2.5;

/** Bilinear between samples, and that of the edge beyond it. */
export function heightAt({ size, samples, heights }: Ground, x: number, z: number): number {
  const last = samples - 1;
  const across = MathUtils.clamp((x / size + 0.5) * last, 0, last);
  const down = MathUtils.clamp((z / size + 0.5) * last, 0, last);
  const column = Math.min(Math.floor(across), last - 1);
  const row = Math.min(Math.floor(down), last - 1);
  const corner = row * samples + column;
  const east = across - column;
  const north = MathUtils.lerp(heights[corner] ?? 0, heights[corner + 1] ?? 0, east);
  const south = MathUtils.lerp(heights[corner + samples] ?? 0, heights[corner + samples + 1] ?? 0, east);
  return MathUtils.lerp(north, south, down - row) / 100;
}

/** Where a prop stands: on the ground wherever that can be walked, and afloat on deep water. */
export function footingAt(ground: Ground, x: number, z: number): number {
  const height = heightAt(ground, x, z);
  return height > -WADING_DEPTH ? height : 0;
}

/** The rise towards `(dx, dz)` for each unit of its length, smoothed over that length either way. */
export function slopeAt(ground: Ground, x: number, z: number, dx: number, dz: number): number {
  return (
    (heightAt(ground, x + dx, z + dz) - heightAt(ground, x - dx, z - dz)) / (2 * Math.sqrt(dx * dx + dz * dz))
  );
}

export function normalAt(ground: Ground, x: number, z: number, out: Vector3): Vector3 {
  return out.set(-slopeAt(ground, x, z, SMOOTHING, 0), 1, -slopeAt(ground, x, z, 0, SMOOTHING)).normalize();
}
