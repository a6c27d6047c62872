// Where the ruler looks: what the windows ask of the camera, and what it has in view.

import { signal } from '@preact/signals';
import { world } from '../world';

/** `[x, z]` on the ground. */
export type Point = [number, number];

/** Each request is a new object. The camera clears it when the ruler pans away. */
export const gaze = signal<{ at: Point } | { unit: number } | null>(null);

/** The ground under the screen's corners, in order round it. The scene writes it. */
export const view = signal<readonly [Point, Point, Point, Point] | null>(null);

export function lookAt(at: Point): void {
  gaze.value = { at };
}

export function follow(unit: number): void {
  gaze.value = { unit };
}

export function stopFollowing(): void {
  const wanted = gaze.peek();
  if (wanted && 'unit' in wanted) gaze.value = null;
}

/** The ground under the middle of the screen, which in perspective is where the diagonals cross. */
export function middleOfView(): Point {
  if (!view.value) return [0, 0];
  const [[ax, az], [bx, bz], [cx, cz], [dx, dz]] = view.value;
  const across = (cx - ax) * (dz - bz) - (cz - az) * (dx - bx);
  const share = across === 0 ? 0.5 : ((bx - ax) * (dz - bz) - (bz - az) * (dx - bx)) / across;
  return [ax + (cx - ax) * share, az + (cz - az) * share];
}

world.listen({
  welcome() {
    gaze.value = null;
  },
});
