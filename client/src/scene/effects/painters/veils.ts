// Sheets of light in the air: slashes, pillars and domes, all bent from one grid in one draw.

import { type IUniform, MathUtils, ShaderMaterial } from 'three';
import type { Slash } from '../../../generated/Slash';
import type { Veil } from '../../../generated/Veil';
import { NOISE } from '../../stage/glsl';
import { PAINT } from '../glsl';
import { IN_AIR, RENDER_ORDER } from '../layers';
import type { Moment } from '../moment';
import type { Showing } from '../showing';
import { Batch, grid } from './batch';

const KIND = { slash: 0, pillar: 1, dome: 2 };
const MOST_VEILS = 96;
const LONGEST_TRAIL = MathUtils.degToRad(300);

const VARYINGS = /* glsl */ `
  varying vec4 vInk;
  // The place on the grid, how edge-on it is seen, and how many streaks fit round it.
  varying vec4 vSheet;
  flat varying vec2 vKindAlpha;
  #define IS_SLASH (vKindAlpha.x == ${KIND.slash}.0)
  #define IS_PILLAR (vKindAlpha.x == ${KIND.pillar}.0)
`;

const VERTEX = /* glsl */ `
  #include <common>
  ${VARYINGS}
  // A form is a radius, a height or width, and for a slash the angles of its tail and head.
  attribute vec4 placeAndFacing, ink, form, kindAlphaRollStreaks;
  const float DOME_ARC = 2.0;

  vec2 turned(vec2 p, float angle) {
    return vec2(p.x * cos(angle) - p.y * sin(angle), p.x * sin(angle) + p.y * cos(angle));
  }
  vec3 swung(vec3 direction) {
    direction.xy = turned(direction.xy, kindAlphaRollStreaks.z);
    direction.zx = turned(direction.zx, placeAndFacing.w);
    return direction;
  }

  void main() {
    vKindAlpha = kindAlphaRollStreaks.xy;
    float angle = mix(form.z, form.w, uv.x);
    vec3 outwards = vec3(sin(angle), 0.0, cos(angle)), point;
    if (IS_SLASH) {
      float inset = (1.0 - uv.y) * form.y * sqrt(max(0.0, sin(PI * pow(uv.x, 2.4))));
      vec3 axis = swung(vec3(0.0, 1.0, 0.0)), view = normalize(cameraPosition - placeAndFacing.xyz);
      outwards = swung(outwards);
      // The inner edge leaves the plane of the swing, whichever way widens the crescent on the screen.
      float lean = 0.6 * dot(outwards, view) * (dot(axis, view) < 0.0 ? -1.0 : 1.0);
      point = outwards * (form.x - inset) + axis * inset * lean;
    } else if (IS_PILLAR) {
      point = outwards * form.x + vec3(0.0, uv.y * form.y, 0.0);
    } else {
      float polar = (1.0 - uv.y) * DOME_ARC;
      vec3 radii = vec3(form.x, form.y / (1.0 - cos(DOME_ARC)), form.x) + 0.001;
      outwards = vec3(outwards.x * sin(polar), cos(polar), outwards.z * sin(polar));
      point = (outwards - vec3(0.0, cos(DOME_ARC), 0.0)) * radii;
      outwards = normalize(outwards / radii);
    }
    point += placeAndFacing.xyz;
    vInk = ink;
    vSheet = vec4(uv, dot(outwards, normalize(cameraPosition - point)), kindAlphaRollStreaks.w);
    gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  ${VARYINGS}
  ${NOISE}
  ${PAINT}
  uniform float time;
  void main() {
    vec2 sheet = clamp(vSheet.xy, 0.0, 1.0);
    float rim = 1.0 - min(abs(vSheet.z), 1.0), cover, heat;
    if (IS_SLASH) {
      float streak = noise(vec2(sheet.x * 1.5, sheet.y * 9.0));
      cover = smoothstep(0.0, 0.55, sheet.x + (streak - 0.6) * 0.5) * smoothstep(-0.1, 0.6, sheet.y + (streak - 0.5) * 0.5);
      heat = smoothstep(0.62, 0.85, sheet.y) * smoothstep(0.2, 0.7, sheet.x);
    } else if (IS_PILLAR) {
      float streak = noise(vec2(abs(sheet.x - 0.5) * vSheet.w, sheet.y * 1.4 - time * 2.6));
      float reach = 1.0 - smoothstep(0.0, 0.4 + 0.6 * streak, sheet.y);
      cover = reach * (0.2 + 0.34 * streak + 0.4 * rim * rim) * smoothstep(0.0, 0.04, sheet.y);
      heat = reach * streak * streak * 0.6;
    } else {
      float band = smoothstep(0.85, 1.0, sin(sheet.y * 9.0 - time * 4.0));
      cover = 0.05 + rim * rim * (0.85 + band * 0.3) + band * 0.06 + smoothstep(0.15, 0.0, sheet.y) * 0.2;
      heat = smoothstep(0.7, 1.0, rim) * 0.7;
    }
    paint(vInk, cover * vKindAlpha.y, heat, 0.0);
  }
`;

export class Veils extends Batch {
  constructor(uniforms: Record<string, IUniform>) {
    super(
      grid(32, 8),
      new ShaderMaterial({ ...IN_AIR, uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT }),
      {
        fields: ['placeAndFacing', 'ink', 'form', 'kindAlphaRollStreaks'],
        capacity: MOST_VEILS,
        renderOrder: RENDER_ORDER.veils,
      },
    );
  }

  /** The head races ahead, and the tail catches up with it. */
  paintSlash(slash: Slash, showing: Showing, moment: Moment): void {
    const sweep = MathUtils.degToRad(Math.abs(slash.sweep));
    const head = sweep * moment.growth;
    const tail = Math.max(sweep * 0.7 * moment.progress ** 2, head - LONGEST_TRAIL);
    const way = Math.sign(slash.sweep);
    this.putVector(moment.position, moment.turn.y)
      .putColour(showing.colour(slash.colour), slash.glow)
      .put(
        slash.radius * showing.scale,
        slash.width * showing.scale,
        way * (tail - sweep / 2),
        way * (head - sweep / 2),
      )
      .put(KIND.slash, slash.opacity * moment.presence, MathUtils.degToRad(slash.roll + moment.tilt), 0);
  }

  paintVeil(kind: 'pillar' | 'dome', veil: Veil, showing: Showing, moment: Moment): void {
    const radius = moment.between(veil.radius);
    const risen =
      kind === 'dome' ? radius / Math.max(veil.radius[0], veil.radius[1]) : 0.4 + 0.6 * moment.growth;
    this.putVector(moment.position, 0)
      .putColour(showing.colour(veil.colour), veil.glow)
      .put(radius * showing.scale, veil.height * risen * showing.scale, 0, 2 * Math.PI)
      .put(KIND[kind], veil.opacity * moment.presence, 0, 6 + 16 * veil.radius[1]);
  }
}
