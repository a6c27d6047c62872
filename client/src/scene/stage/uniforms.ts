// The values that the stage sets once a frame and any shader may read.

import { Color, Vector3, Vector4 } from 'three';

/** How many buildings can be out of the camera's way at once. */
export const MOST_CUT_AWAY = 8;

export function createUniforms() {
  return {
    /** Seconds, wrapping round now and then so that shaders keep their precision. */
    time: { value: 0 },
    /** The feet of whoever the camera follows. */
    focus: { value: new Vector3() },
    /** Each building that is being cut away: its x, z and radius, and how far it has gone, from 0 to 1. */
    cutAway: { value: Array.from({ length: MOST_CUT_AWAY }, () => new Vector4(0, 0, 0, 0)) },
    /** A disc of ground that no tree may hide: its x, z and radius. */
    danger: { value: new Vector4(0, 0, 0, 0) },
    rimColour: { value: new Color() },
    lampStrength: { value: 1 },
    /** Towards the sun. */
    sunDirection: { value: new Vector3(0, 1, 0) },
  };
}

export type StageUniforms = ReturnType<typeof createUniforms>;
