// Patterns on the ground, each on a square tilted to the slope, all in one draw.

import { type IUniform, MathUtils, ShaderMaterial } from 'three';
import type { GroundMark } from '../../../generated/GroundMark';
import type { MarkPattern } from '../../../generated/MarkPattern';
import { squares } from '../../stage/billboards';
import { NOISE } from '../../stage/glsl';
import { FRACTURED, PAINT } from '../glsl';
import { ON_GROUND, RENDER_ORDER } from '../layers';
import type { Moment } from '../moment';
import type { Showing } from '../showing';
import type { HeightAt } from '../telegraph/drape';
import { Batch } from './batch';

const MOST_MARKS = 160;

/** Each sets `cover`, `heat` and `shade` from `p` within the unit circle, its length `r` and its `turn` from 0 to 1. */
const PATTERNS: Record<MarkPattern, string> = {
  pool: /* glsl */ `
    cover = smoothstep(1.0, 0.0, r) * mix(1.2, 0.5, min(vInk.a, 1.0));`,
  wave: /* glsl */ `
    float behind = (1.0 - r) * radius, rim = stroke(r - 1.0 + 0.07 / radius, 0.06 / radius);
    cover = max(rim, 0.6 * smoothstep(0.25 + radius * 0.2, 0.0, behind));
    heat = rim * 0.55;`,
  runes: /* glsl */ `
    float fine = 0.03 / radius;
    float rings = max(stroke(r - 0.97, fine * 1.5), max(stroke(r - 0.78, fine), stroke(r - 0.39, fine)));
    vec2 third = spoke(r, turn, 3.0), other = spoke(r, turn + 0.5, 3.0);
    float star = stroke(min(abs(third.x - 0.39), abs(other.x - 0.39)), fine) * step(r, 0.78);
    vec2 letter = spoke(r, turn, 18.0) - vec2(0.875, 0.0);
    float style = hash(vec2(floor(turn * 18.0), 3.0));
    float twig = abs(letter.x * sign(style - 0.5) + abs(letter.y - (style - 0.5) * 0.06) - 0.035);
    float runes = stroke(min(abs(letter.y), twig), fine * 0.8) * step(max(abs(letter.x), abs(letter.y)), 0.055);
    heat = max(rings, max(star, runes)) * 0.3;
    cover = max(heat / 0.3, 0.3 * r * r);`,
  cracks: /* glsl */ `
    vec2 bent = p + (vec2(noise(p * 5.0), noise(p * 5.0 + 9.0)) - 0.5) * 0.2;
    float ray = spoke(length(bent), atan(bent.y, bent.x) / TURN, 9.0).y;
    float web = fractured(p * 3.2) / 3.2 + smoothstep(0.3, 0.8, r) * 0.06;
    float gap = min(abs(ray) - 0.04 * (0.9 - r), web - 0.016);
    float crack = clamp(0.5 - gap / pixel, 0.0, 1.0) * smoothstep(1.0, 0.85, r);
    cover = max(crack * 0.9, smoothstep(0.85, 0.1, r) * 0.4);
    heat = crack * (1.0 - r) * 0.5;`,
  frost: /* glsl */ `
    float edge = r + abs(spoke(1.0, turn, 22.0).y) * 0.9 + noise(p * 4.0) * 0.08 - 1.02;
    float vein = stroke(fractured(p * radius * 0.8) / (radius * 0.8), 0.025 / radius);
    cover = clamp(-edge / pixel, 0.0, 1.0) * (0.3 + 0.35 * r * r + 0.35 * vein);
    heat = max(vein * 0.6, smoothstep(-0.12, 0.0, edge) * 0.6);`,
  sight: /* glsl */ `
    // Measured from the rim, so that the lines are as fine round a boss as round a rat.
    vec2 quarter = (spoke(r, turn, 4.0) - vec2(1.0, 0.0)) * radius;
    float pointer = max(abs(quarter.y) * 1.3 - quarter.x - 0.42, quarter.x + 0.07) / radius;
    float ring = abs(r - 1.0 + 0.25 / radius) - 0.05 / radius;
    float gap = min(pointer, max(ring, (0.28 - abs(quarter.y)) / radius));
    cover = max(clamp(0.5 - gap / pixel, 0.0, 1.0), smoothstep(0.5, 0.0, ring * radius) * step(r, 1.0 - 0.25 / radius) * 0.22);
    heat = step(gap, 0.0) * 0.1;`,
  vortex: /* glsl */ `
    float arm = fract(turn * 4.0 + sqrt(r) * 3.0);
    cover = arm * arm * smoothstep(1.0, 0.94, arm) * smoothstep(1.0, 0.85, r) + 0.3 * smoothstep(1.0, 0.6, r);
    heat = smoothstep(0.75, 0.95, arm) * 0.5;`,
  ripples: /* glsl */ `
    float swell = fract((r + noise(p * 4.0) * 0.05) * (2.0 + radius * 0.35) - time * 0.9);
    float crest = max(smoothstep(0.7, 0.9, swell) * smoothstep(1.0, 0.92, swell), stroke(r - 0.97, 0.04 / radius));
    cover = (0.16 + 0.2 * swell + 0.55 * crest) * smoothstep(0.0, 0.4, r);
    heat = crest * 0.55;`,
  sunburst: /* glsl */ `
    float fine = 0.035 / radius;
    vec2 great = spoke(r, turn, 8.0), small = spoke(r, turn + 0.0625, 8.0);
    float rays = max(min(abs(great.y) - (0.88 - great.x) * 0.14, abs(small.y) - (0.7 - small.x) * 0.13), 0.38 - r);
    float beads = length(spoke(r, turn + 0.0625, 8.0) - vec2(0.8, 0.0)) - 0.03;
    float rings = max(stroke(r - 0.97, fine * 1.4), max(stroke(r - 0.91, fine * 0.7), stroke(r - 0.31, fine)));
    float drawn = max(rings, 0.8 * clamp(0.5 - min(rays, beads) / pixel, 0.0, 1.0));
    cover = max(drawn, 0.25 + 0.3 * r * r);
    heat = drawn * 0.3;
    shade = smoothstep(0.6, 0.0, drawn);`,
  splash: /* glsl */ `
    float edge = r - 0.68 - 0.32 * noise(p * 3.4 + 5.0);
    float shore = smoothstep(-0.09, -0.02, edge), gleam = smoothstep(0.66, 0.72, noise(p * 6.0));
    cover = clamp(-edge / pixel, 0.0, 1.0) * (0.62 + 0.3 * shore + 0.15 * gleam);
    heat = max(shore, gleam) * 0.4;`,
};
const NAMES = Object.keys(PATTERNS);

const VARYINGS = /* glsl */ `
  varying vec2 p;
  flat varying vec4 vInk;
  flat varying vec3 vPatternAlphaRadius;
`;

const VERTEX = /* glsl */ `
  ${VARYINGS}
  attribute vec4 placeAndRadius, ink, patternAlphaSpin, slope;
  void main() {
    float spin = patternAlphaSpin.z;
    vec2 offset = mat2(cos(spin), -sin(spin), sin(spin), cos(spin)) * position.xy * placeAndRadius.w;
    vec3 point = placeAndRadius.xyz + vec3(offset.x, dot(offset, slope.xy), offset.y);
    gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
    p = position.xy;
    vInk = ink;
    vPatternAlphaRadius = vec3(patternAlphaSpin.xy, placeAndRadius.w);
  }
`;

const FRAGMENT = /* glsl */ `
  ${VARYINGS}
  ${NOISE}
  ${FRACTURED}
  ${PAINT}
  uniform float time;
  const float TURN = 6.2831853;
  float pixel;

  float stroke(float away, float halfWidth) {
    return clamp(0.5 + (halfWidth - abs(away)) / pixel, 0.0, 1.0);
  }
  // The point as seen from the nearest of several spokes: along it, and across it.
  vec2 spoke(float r, float turn, float spokes) {
    float angle = (fract(turn * spokes) - 0.5) * TURN / spokes;
    return r * vec2(cos(angle), sin(angle));
  }

  void main() {
    pixel = length(fwidth(p)) * 0.6;
    float r = length(p), radius = vPatternAlphaRadius.z, cover = 0.0, heat = 0.0, shade = 0.0;
    if (r > 1.0) discard;
    float turn = atan(p.y, p.x) / TURN + 0.5;
    int pattern = int(vPatternAlphaRadius.x);
    ${Object.values(PATTERNS)
      .map((body, index) => `if (pattern == ${index}) {${body}\n}`)
      .join(' else ')}
    paint(vInk, cover * vPatternAlphaRadius.y, heat, shade);
  }
`;

export class Marks extends Batch {
  constructor(
    uniforms: Record<string, IUniform>,
    private readonly heightAt: HeightAt,
  ) {
    super(
      squares(),
      new ShaderMaterial({ ...ON_GROUND, uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT }),
      {
        fields: ['placeAndRadius', 'ink', 'patternAlphaSpin', 'slope'],
        capacity: MOST_MARKS,
        renderOrder: RENDER_ORDER.marks,
      },
    );
  }

  paint(mark: GroundMark, showing: Showing, moment: Moment): void {
    const { heightAt } = this;
    const { x, z } = moment.position;
    const radius = moment.between(mark.radius) * showing.scale;
    if (radius <= 0) return;
    const slopeX = (heightAt(x + radius, z) - heightAt(x - radius, z)) / (2 * radius);
    const slopeZ = (heightAt(x, z + radius) - heightAt(x, z - radius)) / (2 * radius);
    const spin = moment.seed + MathUtils.degToRad(mark.spin * moment.age);
    this.put(x, heightAt(x, z), z, radius)
      .putColour(showing.colour(mark.colour), mark.glow)
      .put(NAMES.indexOf(mark.pattern), mark.opacity * moment.presence, spin % (2 * Math.PI), 0)
      .put(slopeX, slopeZ, 0, 0);
  }
}
