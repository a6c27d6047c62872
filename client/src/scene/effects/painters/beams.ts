// Lines of light: rays, tracers and lightning, each a ribbon that faces the camera, all in one draw.

import { type IUniform, MathUtils, ShaderMaterial, Vector3 } from 'three';
import type { Beam } from '../../../generated/Beam';
import type { BeamStyle } from '../../../generated/BeamStyle';
import { NOISE } from '../../stage/glsl';
import { PAINT } from '../glsl';
import { IN_AIR, RENDER_ORDER } from '../layers';
import type { Moment } from '../moment';
import type { Showing } from '../showing';
import { Batch, grid } from './batch';

const STYLE: Record<BeamStyle, number> = { ray: 0, tracer: 1, bolt: 2 };
const MOST_BEAMS = 160;
const JOINTS = 24;
/** How many times a second lightning finds a new path. */
const FLICKER_RATE = 14;
const KINKS_PER_UNIT = 1.3;
/** The share of a tracer's life in which its head arrives. */
const TRACER_ARRIVES = 0.4;

const VARYINGS = /* glsl */ `
  varying vec2 vRibbon;
  flat varying vec4 vInk, vStyleAlphaSeedLength;
  #define IS_TRACER (vStyleAlphaSeedLength.x == ${STYLE.tracer}.0)
  #define IS_BOLT (vStyleAlphaSeedLength.x == ${STYLE.bolt}.0)
`;

const VERTEX = /* glsl */ `
  #include <common>
  ${VARYINGS}
  ${NOISE}
  attribute vec4 fromAndWidth, toAndBend, ink, styleAlphaSeed, tailAndHead;

  float kink(float joint) {
    return hash(vec2(joint, styleAlphaSeed.z)) * 2.0 - 1.0;
  }
  // Straight runs between kinks, which each fall on a joint of the ribbon.
  float zigzag(float along, float span) {
    float run = ceil(${JOINTS}.0 / clamp(span * ${KINKS_PER_UNIT}, 5.0, 12.0));
    float place = along * ${JOINTS}.0 / run, joint = floor(place);
    float swing = mix(kink(joint) + mod(joint, 2.0) - 0.5, kink(joint + 1.0) + 0.5 - mod(joint, 2.0), fract(place));
    return swing * 0.7 * min(1.0, 8.0 * min(along, 1.0 - along));
  }

  void main() {
    vec3 line = toAndBend.xyz - fromAndWidth.xyz;
    vStyleAlphaSeedLength = vec4(styleAlphaSeed.xyz, length(line));
    float along = mix(tailAndHead.x, tailAndHead.y, uv.x);
    vec3 point = fromAndWidth.xyz + line * along;
    vec3 side = cross(line, cameraPosition - point);
    side /= max(length(side), 1e-4);
    // A bow leans upwards on the screen, whichever way the beam runs.
    if (line.x * viewMatrix[0].x + line.z * viewMatrix[2].x > 0.0) side = -side;
    float stray = IS_BOLT ? zigzag(along, length(line)) : 4.0 * along * (1.0 - along);
    float girth = IS_TRACER ? sqrt(max(0.0, sin(PI * pow(uv.x, 3.0)))) : sqrt(min(1.0, 12.0 * min(uv.x, 1.0 - uv.x)));
    point += side * (stray * toAndBend.w + (uv.y - 0.5) * fromAndWidth.w * (IS_BOLT ? 1.0 : girth));
    vInk = ink;
    vRibbon = uv;
    gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  ${VARYINGS}
  ${NOISE}
  ${PAINT}
  uniform float time;
  void main() {
    float depth = 1.0 - abs(vRibbon.y * 2.0 - 1.0);
    float streak = noise(vec2(vRibbon.x * vStyleAlphaSeedLength.w * 0.4 - time * 9.0, vRibbon.y * 7.0));
    float cover = smoothstep(0.0, 0.5, depth - (IS_BOLT ? 0.0 : streak * 0.22));
    float heat = smoothstep(0.58, 0.8, depth);
    if (IS_TRACER) {
      cover *= smoothstep(0.0, 0.5, vRibbon.x);
      heat *= vRibbon.x;
    }
    paint(vInk, cover * vStyleAlphaSeedLength.y, heat, smoothstep(0.45, 0.2, depth) * 0.85);
  }
`;

const start = new Vector3();

export class Beams extends Batch {
  /** Keeps lightning to one path, for reduced motion. */
  steady = false;

  constructor(uniforms: Record<string, IUniform>) {
    super(
      grid(JOINTS, 2),
      new ShaderMaterial({ ...IN_AIR, uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT }),
      {
        fields: ['fromAndWidth', 'toAndBend', 'ink', 'styleAlphaSeed', 'tailAndHead'],
        capacity: MOST_BEAMS,
        renderOrder: RENDER_ORDER.beams,
      },
    );
  }

  paint(beam: Beam, showing: Showing, moment: Moment): void {
    const from = beam.from ? moment.locate(beam.from, showing, start) : showing.source;
    const races = beam.style === 'tracer' && (!showing.held || beam.pulses);
    const head = races ? Math.min(1, moment.progress / TRACER_ARRIVES) : 1;
    const tail = races ? moment.progress ** 2 : 0;
    const path = moment.seed + (this.steady ? 0 : Math.floor(moment.age * FLICKER_RATE));
    this.putVector(from, moment.between(beam.width) * showing.scale)
      .putVector(moment.position, beam.bend * Math.cos(MathUtils.degToRad(moment.tilt)) * showing.scale)
      .putColour(showing.colour(beam.colour), beam.glow)
      .put(STYLE[beam.style], beam.opacity * moment.presence, path % 256, 0)
      .put(tail, head, 0, 0);
  }
}
