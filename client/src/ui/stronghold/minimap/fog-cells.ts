// Reads the fog of war's grid.

import type { Fog } from '../../../generated/Fog';
import type { Point } from '../../../state/stronghold';

const INK = [16, 13, 28];
/** How thick the fog is, out of 255. */
export const OPACITIES = { unexplored: 244, explored: 110, visible: 0 };

function has(words: readonly number[], cell: number): boolean {
  return (((words[cell >> 5] ?? 0) >>> (cell & 31)) & 1) === 1;
}

export function isExplored({ side, cell, explored }: Fog, at: Point): boolean {
  const [x = 0, z = 0] = at.map((along) => Math.floor(along / cell + side / 2));
  return x >= 0 && x < side && z >= 0 && z < side && has(explored, z * side + x);
}

/** A picture of the fog, with a pixel for each cell. */
export function fogPixels({ side, explored, visible }: Fog): Uint8ClampedArray<ArrayBuffer> {
  const pixels = new Uint8ClampedArray(side * side * 4);
  for (let cell = 0; cell < side * side; cell++) {
    const unseen = has(explored, cell) ? OPACITIES.explored : OPACITIES.unexplored;
    pixels.set(INK, cell * 4);
    pixels[cell * 4 + 3] = has(visible, cell) ? OPACITIES.visible : unseen;
  }
  return pixels;
}
