// The colour of the turf across a whole island, in sRGB.

import { Color } from 'three';
import { ramp } from '../kit/paint';
import { noise } from '../kit/random';
import { Raster } from './raster';
import type { Survey } from './survey';

const TEXEL = 2;
const SHADES = 48;
/** How far a border between biomes strays from their grid. Any further, and it would double back. */
const WANDER = 2;

const stray = (value: number) => (value * 2 - 1) * WANDER;

/** `mottle` is how much of each biome's range of colours is used. */
export function paintTint(survey: Survey, mottle = 1): Raster {
  const { size } = survey.land.ground;
  const tint = new Raster(size, Math.round(size / TEXEL));
  const colour = new Color();
  const shades = survey.biomes.flatMap(({ ground }) =>
    Array.from({ length: SHADES }, (_, shade) =>
      ramp(ground, 0.5 + (shade / (SHADES - 1) - 0.5) * mottle, colour).getHex(),
    ),
  );
  tint.fill((x, z, index) => {
    // The broad octave is turned, so that the two lattices never line up.
    const fine = noise(x * 0.17, z * 0.17);
    const shade = Math.floor((fine * 0.66 + noise((x + z) * 0.035, (x - z) * 0.035, 1) * 0.34) * SHADES);
    let [red, green, blue] = [0, 0, 0];
    survey.blendAt(x + stray(fine), z + stray(noise(x * 0.17, z * 0.17, 2)), (biome, share) => {
      const hex = shades[biome * SHADES + shade] ?? 0;
      red += (hex >> 16) * share;
      green += ((hex >> 8) & 255) * share;
      blue += (hex & 255) * share;
    });
    tint.bytes[index] = red;
    tint.bytes[index + 1] = green;
    tint.bytes[index + 2] = blue;
  });
  return tint;
}

/** Lowers the tint's alpha wherever the ground is cracked, which a lawn is not. */
export function markCracks(tint: Raster, survey: Survey): Raster {
  if (survey.biomes.every(({ cracks }) => cracks === 0)) return tint;
  tint.fill((x, z, index) => {
    if (survey.distanceToLawn(x, z) < 0) return;
    tint.bytes[index + 3] = 255 * (1 - (survey.biomes[survey.biomeAt(x, z)]?.cracks ?? 0));
  });
  return tint;
}
