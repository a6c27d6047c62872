// The shaders of what the wind carries. Each wraps its specks round the focus, and moves them itself.

import { NOISE, TO_SCREEN } from './glsl';

/** The side and the height of the box of air that is filled. */
export const SPAN = 56;
export const CEILING = 14;
/** Each speck moves at a whole number of quarters of the wind, so none jumps when the distance blown wraps. */
export const PACES = 4;

const CARRIED = /* glsl */ `
  ${NOISE}
  uniform float time, amount;
  uniform vec3 focus;
  uniform vec2 blown;
  varying vec2 vOffset;
  varying float vOpacity;
  const float SPAN = ${SPAN}.0, CEILING = ${CEILING}.0, PACES = ${PACES}.0;

  vec4 luckOf(float self) {
    return vec4(hash(vec2(self, 3.0)), hash(vec2(self, 11.0)), hash(vec2(self, 29.0)), hash(vec2(self, 47.0)));
  }
  float paceOf(vec4 luck) {
    return (PACES - 1.0 + floor(luck.w * 3.0)) / PACES;
  }
  vec2 fromFocus(vec4 luck) {
    return mod(luck.xz * SPAN + vec2(blown.x * paceOf(luck), 0.0) - focus.xz, SPAN) - SPAN / 2.0;
  }
  float withinBox(vec2 away) {
    return 1.0 - smoothstep(0.38 * SPAN, 0.5 * SPAN, max(abs(away.x), abs(away.y)));
  }
`;

const AIRBORNE = /* glsl */ `
  ${CARRIED}
  uniform float size;
  vec4 seenAt(vec4 luck, vec2 away, float flutter) {
    float height = mod(luck.y * CEILING + blown.y * paceOf(luck) - focus.y, CEILING) - 3.0;
    vec3 stray = sin(time * (0.7 + luck.yzx) + luck.zxy * 50.0) * flutter;
    return viewMatrix * vec4(focus + vec3(away.x, height, away.y) + stray, 1.0);
  }
`;

const FLAKE_VERTEX = /* glsl */ `
  ${AIRBORNE}
  uniform vec2 velocity;
  const float EXPOSURE = 0.025;
  void main() {
    vec4 luck = luckOf(float(gl_InstanceID));
    vec2 away = fromFocus(luck);
    vec4 seen = seenAt(luck, away, 0.35);
    vec2 streak = (mat3(viewMatrix) * vec3(velocity, 0.0)).xy * EXPOSURE + 0.0001;
    vec2 along = normalize(streak);
    float radius = size * (0.6 + 0.7 * fract(luck.w * 17.0));
    seen.xy += along * position.x * (radius + length(streak)) + vec2(-along.y, along.x) * position.y * radius;
    vOffset = position.xy;
    vOpacity = amount * withinBox(away) * smoothstep(4.0, 10.0, -seen.z);
    gl_Position = projectionMatrix * seen;
  }
`;

const FLAKE_FRAGMENT = /* glsl */ `
  uniform vec3 colour;
  varying vec2 vOffset;
  varying float vOpacity;
  void main() {
    gl_FragColor = vec4(colour, vOpacity * (1.0 - smoothstep(0.35, 1.0, length(vOffset))));
    ${TO_SCREEN}
  }
`;

const LEAF_VERTEX = /* glsl */ `
  ${AIRBORNE}
  uniform vec3 colour;
  uniform vec4 dye[2];
  varying vec3 vColour;
  void main() {
    vec4 luck = luckOf(float(gl_InstanceID) + 0.25);
    vec2 away = fromFocus(luck);
    vec4 seen = seenAt(luck, away, 0.9);
    float spin = time * (0.8 + luck.x) + luck.y * 40.0;
    float tumble = sin(time * (2.0 + 2.0 * luck.z) + luck.w * 40.0);
    vec2 diamond = vec2(position.x + position.y, (position.y - position.x) * (0.12 + 0.5 * abs(tumble))) * 0.5;
    seen.xy += mat2(cos(spin), sin(spin), -sin(spin), cos(spin)) * diamond * size * (0.7 + 0.6 * luck.w);
    vColour = colour * mix(dye[0].rgb, dye[1].rgb, fract(luck.w * 17.0)) * (0.85 + 0.25 * tumble);
    // Against the sky a leaf has no scale, and passes for something huge and far off.
    float overEye = dot(seen.xyz, viewMatrix[1].xyz);
    vOpacity = withinBox(away) * smoothstep(8.0, 14.0, -seen.z) * (1.0 - smoothstep(-1.5, 0.0, overEye));
    gl_Position = projectionMatrix * seen;
  }
`;

const LEAF_FRAGMENT = /* glsl */ `
  varying vec3 vColour;
  varying float vOpacity;
  void main() {
    gl_FragColor = vec4(vColour, vOpacity);
    ${TO_SCREEN}
  }
`;

const VEIL_VERTEX = /* glsl */ `
  ${CARRIED}
  varying vec2 vWisp;
  void main() {
    vec4 luck = luckOf(float(gl_InstanceID) + 0.5);
    vec2 away = fromFocus(luck);
    vec4 seen = viewMatrix * vec4(focus + vec3(away.x, 1.4 + luck.y * 0.8, away.y), 1.0);
    seen.xy += position.xy * vec2(5.0 + luck.y * 4.0, 1.5);
    vOffset = position.xy;
    vWisp = position.xy * vec2(1.8, 1.7) + luck.xz * 90.0 - vec2(time * 0.5, 0.0);
    // They thin out round the hero, where the fight must stay clear.
    vOpacity = amount * withinBox(away) * smoothstep(7.0, 18.0, length(away)) * smoothstep(8.0, 16.0, -seen.z);
    gl_Position = projectionMatrix * seen;
  }
`;

const VEIL_FRAGMENT = /* glsl */ `
  ${NOISE}
  uniform vec3 colour;
  varying vec2 vOffset, vWisp;
  varying float vOpacity;
  void main() {
    float body = max(0.0, 1.0 - dot(vOffset, vOffset));
    gl_FragColor = vec4(colour, vOpacity * body * body * smoothstep(0.2, 0.9, noise(vWisp)));
    ${TO_SCREEN}
  }
`;

export const FLAKES = { vertexShader: FLAKE_VERTEX, fragmentShader: FLAKE_FRAGMENT };
export const LEAVES = { vertexShader: LEAF_VERTEX, fragmentShader: LEAF_FRAGMENT };
export const VEILS = { vertexShader: VEIL_VERTEX, fragmentShader: VEIL_FRAGMENT };
