// How effects are blended, and where they fall in the order of drawing.

import { CustomBlending, DoubleSide, GreaterDepth, OneFactor, type ShaderMaterialParameters } from 'three';

export const RENDER_ORDER = {
  board: -1.9,
  marks: -1.6,
  aftermath: -1.3,
  warning: -1,
  signs: -0.9,
  veils: 5,
  beams: 6,
  sprites: 7,
  covered: 8,
};

/** Colour is premultiplied, so that one draw can hold both light, which adds, and smoke, which covers. */
const BLENDED = {
  blending: CustomBlending,
  blendSrc: OneFactor,
  depthWrite: false,
  side: DoubleSide,
  forceSinglePass: true,
} satisfies ShaderMaterialParameters;

/** Drawn among the opaque things, after grass and before bodies: no blade hides it, and it hides no foot. */
export const ON_GROUND = { ...BLENDED, depthTest: false } satisfies ShaderMaterialParameters;

export const IN_AIR = { ...BLENDED, transparent: true } satisfies ShaderMaterialParameters;

/** Drawn only where something solid stands in front of it. */
export const THROUGH_COVER = { ...IN_AIR, depthFunc: GreaterDepth } satisfies ShaderMaterialParameters;
