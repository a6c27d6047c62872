// Which way a point of the scene lies on the screen, even from behind the camera.

import { type Camera, Vector3, type Vector3Like } from 'three';
import type { sighting } from '../state/waypoint';

const seen = new Vector3();

export function sight(camera: Camera, feet: Vector3Like, height: number, into: typeof sighting): void {
  seen.set(feet.x, feet.y + height, feet.z).applyMatrix4(camera.matrixWorldInverse);
  into.isAhead = seen.z < 0;
  seen.applyMatrix4(camera.projectionMatrix);
  // Projection mirrors whatever is behind the camera, and that is always pointed to downwards.
  into.x = into.isAhead ? seen.x : -seen.x;
  into.y = into.isAhead ? seen.y : -Math.max(1, Math.abs(seen.y));
}
