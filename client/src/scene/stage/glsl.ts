// Shader text that several of the stage's materials share.

/** Ends a hand-written fragment shader, so that it looks the same with and without the finishing passes. */
export const TO_SCREEN = /* glsl */ `
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
`;

/** `hash(p)` and smooth `noise(p)`, both from 0 to 1. */
export const NOISE = /* glsl */ `
  float hash(vec2 p) {
    vec3 q = fract(p.xyx * 0.1031);
    q += dot(q, q.yzx + 33.33);
    return fract((q.x + q.y) * q.z);
  }
  float noise(vec2 p) {
    vec2 cell = floor(p), t = smoothstep(0.0, 1.0, fract(p));
    return mix(
      mix(hash(cell), hash(cell + vec2(1, 0)), t.x),
      mix(hash(cell + vec2(0, 1)), hash(cell + vec2(1, 1)), t.x), t.y);
  }
`;
