// The values that the stage sets once a frame and any shader may read.

import { Color, Vector3 } from 'three';

export function createUniforms() {
  return {
    /** Seconds, wrapping round now and then so that shaders keep their precision. */
    time: { value: 0 },
    /** The feet of whoever the camera follows. */
    focus: { value: new Vector3() },
    rimColour: { value: new Color() },
    lampStrength: { value: 1 },
    /** Towards the sun. */
    sunDirection: { value: new Vector3(0, 1, 0) },
  };
}

export type StageUniforms = ReturnType<typeof createUniforms>;
