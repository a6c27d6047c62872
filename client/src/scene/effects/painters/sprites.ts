// The one draw that holds every spark, halo and puff of smoke.

import { type IUniform, MathUtils, ShaderMaterial } from 'three';
import type { Glint } from '../../../generated/Glint';
import { squares } from '../../stage/billboards';
import { PAINT } from '../glsl';
import { IN_AIR, RENDER_ORDER } from '../layers';
import type { Moment } from '../moment';
import type { Showing } from '../showing';
import { cellOf, drawGlyphs, GLYPHS_ACROSS } from './atlas';
import { Batch } from './batch';
import { MOST_SPARKS } from './spark-pool';

const MOST_GLINTS = 400;

const VERTEX = /* glsl */ `
  attribute vec4 placeAndSize, ink, smearAndRoll, cellAlphaNearness;
  varying vec4 vInk, vTexel;
  void main() {
    vec4 view = viewMatrix * vec4(placeAndSize.xyz, 1.0);
    vec2 smear = (mat3(viewMatrix) * smearAndRoll.xyz).xy;
    float stretch = length(smear), radius = placeAndSize.w * 0.5;
    vec2 along = stretch > 0.001 ? smear / stretch : vec2(cos(smearAndRoll.w), sin(smearAndRoll.w));
    view.xy += along * position.x * (radius + stretch) + vec2(-along.y, along.x) * position.y * radius;
    // Sliding it along the line of sight frees it from the ground or a body, and leaves its picture the same.
    view.xyz *= max(0.3, 1.0 - cellAlphaNearness.z / length(view.xyz));
    gl_Position = projectionMatrix * view;

    float across = ${GLYPHS_ACROSS}.0, cell = cellAlphaNearness.x;
    vec2 corner = vec2(mod(cell, across), floor(cell / across));
    // An outline would swamp a small picture.
    float outlined = smoothstep(0.3, 0.9, placeAndSize.w);
    vTexel = vec4((corner + 0.5 + position.xy * 0.495) / across, cellAlphaNearness.y, outlined);
    // Smoke is lit from above.
    float upwards = along.y * position.x + along.x * position.y;
    vInk = vec4(ink.rgb * mix(0.9 + 0.4 * upwards, 1.0, min(ink.a, 1.0)), ink.a);
  }
`;

const FRAGMENT = /* glsl */ `
  ${PAINT}
  uniform sampler2D glyphs;
  varying vec4 vInk, vTexel;
  void main() {
    vec3 glyph = texture2D(glyphs, vTexel.xy).rgb;
    float cover = min(glyph.r, 1.0 - glyph.b * (1.0 - vTexel.w));
    paint(vInk, cover * vTexel.z, glyph.g, glyph.b * vTexel.w);
  }
`;

/** A glint must clear the body that it lands on. */
const GLINT_NEARNESS = 1.6;
/** One that lasts goes round behind a hero, but shows through the bulk of anything larger. */
const NEARNESS_PER_SIZE = 4;

export class Sprites extends Batch {
  private readonly glyphs;

  constructor(stageUniforms: Record<string, IUniform>) {
    const glyphs = drawGlyphs();
    const uniforms = { ...stageUniforms, glyphs: { value: glyphs } };
    super(
      squares(),
      new ShaderMaterial({ ...IN_AIR, uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT }),
      {
        fields: ['placeAndSize', 'ink', 'smearAndRoll', 'cellAlphaNearness'],
        capacity: MOST_SPARKS + MOST_GLINTS,
        renderOrder: RENDER_ORDER.sprites,
      },
    );
    this.glyphs = glyphs;
  }

  paintGlint(glint: Glint, showing: Showing, moment: Moment): void {
    const size = moment.between(glint.size) * showing.scale;
    const nearness = showing.held
      ? NEARNESS_PER_SIZE * Math.max(0, showing.scale - 1)
      : GLINT_NEARNESS + size / 2;
    this.putVector(moment.position, size)
      .putColour(showing.colour(glint.colour), glint.glow)
      .put(0, 0, 0, MathUtils.degToRad(glint.roll + moment.tilt + glint.spin * moment.age))
      .put(cellOf(glint.sprite), glint.opacity * moment.presence, nearness, 0);
  }

  override dispose(): void {
    super.dispose();
    this.glyphs.dispose();
  }
}
