// A small repeating picture of noise, for detail finer than the island's own pictures hold.

import { MathUtils } from 'three';
import { hash } from '../kit/random';
import { Raster } from './raster';

export const GRAIN_SIZE = 32;
/** The channels, from the broadest to the finest. */
export const Grain = { patches: 0, fray: 1, grit: 2 } as const;

export function createGrain(): Raster {
  const grain = new Raster(GRAIN_SIZE, 256);
  grain.fill((x, z, index) => {
    grain.bytes[index + Grain.patches] = (waves(x, z, 17) * 0.75 + waves(x, z, 43) * 0.25) * 255;
    grain.bytes[index + Grain.fray] = (waves(x, z, 27) * 0.68 + waves(x, z, 75) * 0.32) * 255;
    grain.bytes[index + Grain.grit] = waves(x, z, 120) * 255;
  });
  return grain;
}

/** Smooth noise with `count` cells along a side, whose edges meet. */
function waves(x: number, z: number, count: number): number {
  const across = (x / GRAIN_SIZE + 0.5) * count;
  const down = (z / GRAIN_SIZE + 0.5) * count;
  const column = Math.floor(across);
  const row = Math.floor(down);
  const east = MathUtils.smoothstep(across - column, 0, 1);
  const along = (line: number) =>
    MathUtils.lerp(hash(column, line, count), hash((column + 1) % count, line, count), east);
  return MathUtils.lerp(along(row), along((row + 1) % count), MathUtils.smoothstep(down - row, 0, 1));
}
