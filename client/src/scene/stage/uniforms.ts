// The values that the stage sets once a frame and any shader may read.

import { Color, type Texture, Vector3, Vector4 } from 'three';
import type { DyePair } from './season-blend';

/** How many buildings can be out of the camera's way at once. */
export const MOST_CUT_AWAY = 8;

function noDye(): DyePair {
  return [new Vector4(0, 0, 0, 0), new Vector4(0, 0, 0, 0)];
}

export function createUniforms() {
  const time = { value: 0 };
  return {
    /** Seconds, wrapping round now and then so that shaders keep their precision. */
    time,
    /** The feet of whoever the camera follows. */
    focus: { value: new Vector3() },
    /** The feet of the enemy that the hero is fighting, and the radius kept in sight round it, which is 0 for none. */
    foe: { value: new Vector4(0, 0, 0, 0) },
    /** Each building that is being cut away: its x, z and radius, and how far it has gone, from 0 to 1. */
    cutAway: { value: Array.from({ length: MOST_CUT_AWAY }, () => new Vector4(0, 0, 0, 0)) },
    /** A disc of ground that no tree may hide: its x, z and radius. */
    danger: { value: new Vector4(0, 0, 0, 0) },
    rimColour: { value: new Color() },
    lampStrength: { value: 1 },
    /** From 0 in broad day to 1 at night. */
    darkness: { value: 0 },
    /** From 0 under cloud or at night to 1 in clear sunshine. */
    sunshine: { value: 1 },
    /** How far plants bend and water roughens: 1 in a breeze. */
    breeze: { value: 1 },
    rainfall: { value: 0 },
    /** The same as `time`, under a name that no derived shader declares again. */
    rainClock: time,
    wetness: { value: 0 },
    /** The sky, as wet ground mirrors it. */
    sheen: { value: new Color() },
    /** The height of the sea now, and at high tide. Lakes stay at 0. */
    seaLevel: { value: 0 },
    highWater: { value: 0 },
    /** The island from above: the ground's height in red, and its lakes in green. It is centred on the origin. */
    chart: { value: null as Texture | null },
    chartScale: { value: 0 },
    /** The fog of war, centred on the origin: what is explored in red, and what is in sight in green. */
    shroudMap: { value: null as Texture | null },
    /** One over that map's side, the radius of the border, half the width of its line, and the clouds' clock. */
    shroudFrame: { value: new Vector4() },
    /** Billows in red, and the same a step sunwards in green. Its edges meet. */
    cloudMap: { value: null as Texture | null },
    leafDye: { value: noDye() },
    turfDye: { value: noDye() },
    blossomDye: { value: noDye() },
    frost: { value: 0 },
    /** Towards the sun. */
    sunDirection: { value: new Vector3(0, 1, 0) },
  };
}

export type StageUniforms = ReturnType<typeof createUniforms>;
