// Draws every glyph into one texture.

import { DataTexture, LinearFilter, LinearMipmapLinearFilter, MathUtils } from 'three';
import type { Glyph } from '../../../generated/Glyph';
import { PICTURES } from './glyphs';

const { cos, max, PI, sin } = Math;

/** The depth over which an edge fades. */
const CRISP = 0.16;
/** Signs have a dark outline, as sparks and smoke do not. */
const OUTLINED: readonly string[] = [
  'flake',
  'cross',
  'drop',
  'bolt',
  'skull',
  'gem',
  'sun',
  'leaf',
  'wing',
  'reticle',
  'shield',
  'spiral',
] satisfies Glyph[];
/** How far an outline reaches, in texels. */
const OUTLINE = 3;
const OUTLINE_COVER = 0.75;
const AROUND = Array.from({ length: 8 }, (_, way) => ({
  down: Math.round(OUTLINE * sin((way * PI) / 4)),
  across: Math.round(OUTLINE * cos((way * PI) / 4)),
}));

export const GLYPHS_ACROSS = 6;
const TEXELS = 96;
const NAMES = Object.keys(PICTURES);

export function cellOf(glyph: Glyph): number {
  return NAMES.indexOf(glyph);
}

/** Spreads the cover of the picture at `corner` outwards, and shades what that adds. */
function outline(texels: Uint8Array, corner: number, side: number): void {
  const before = texels.slice(corner * 4, (corner + (TEXELS - 1) * side + TEXELS) * 4);
  const coverAt = (row: number, column: number) =>
    column < 0 || column >= TEXELS ? 0 : (before[(row * side + column) * 4] ?? 0);
  for (let row = 1; row < TEXELS - 1; row++) {
    for (let column = 1; column < TEXELS - 1; column++) {
      const texel = (corner + row * side + column) * 4;
      const own = coverAt(row, column);
      let nearby = own;
      for (const { down, across } of AROUND)
        nearby = max(nearby, OUTLINE_COVER * coverAt(row + down, column + across));
      texels[texel] = nearby;
      texels[texel + 2] = 255 - own;
    }
  }
}

/** Red is cover, green is heat and blue is shade. */
export function drawGlyphs(): DataTexture {
  const side = GLYPHS_ACROSS * TEXELS;
  const texels = new Uint8Array(side * side * 4);
  Object.values(PICTURES).forEach(({ depth, edge = CRISP }, cell) => {
    const corner = (Math.floor(cell / GLYPHS_ACROSS) * side + (cell % GLYPHS_ACROSS)) * TEXELS;
    for (let row = 0; row < TEXELS; row++) {
      for (let column = 0; column < TEXELS; column++) {
        const deep = depth(((column + 0.5) / TEXELS) * 2 - 1, ((row + 0.5) / TEXELS) * 2 - 1);
        const texel = (corner + row * side + column) * 4;
        texels[texel] = 255 * MathUtils.clamp(deep / edge, 0, 1);
        texels[texel + 1] = 255 * MathUtils.smoothstep(deep, 0.45, 1);
      }
    }
    if (OUTLINED.includes(NAMES[cell] ?? '')) outline(texels, corner, side);
  });
  const texture = new DataTexture(texels, side, side);
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}
