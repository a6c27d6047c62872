// What the parts of a landscape have in common.

import type { Frustum, Vector3 } from 'three';

/** Both come before the marks and warnings that are painted on the ground. */
export const DRAW_ORDER = { terrain: -3, water: -2.5, cover: -2 } as const;

/** What is being looked at in this frame. */
export interface View {
  readonly focus: Vector3;
  readonly frustum: Frustum;
  /** The distance from the focus at which the fog hides everything. */
  sight: number;
  /** Of a camera that looks down from high above, its distance from the focus. Otherwise 0. */
  altitude: number;
  /** Whether all the above is as it was in the last frame. */
  isStill: boolean;
  /** The reading of `performance.now()` after which nothing more is built in this frame. */
  deadline: number;
}

/** A disc of ground on which no cover grows. */
export interface Clearing {
  readonly x: number;
  readonly z: number;
  readonly radius: number;
}

export interface Layer {
  /** Builds again whatever it has there. */
  renew?(clearing: Clearing): void;
  update?(view: View): void;
  dispose(): void;
}
