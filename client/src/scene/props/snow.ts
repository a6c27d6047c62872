// Lays snow on a prop, so that one barrel or signpost serves every island.

import { type BufferGeometry, Color } from 'three';

/** Short of white, which leaves room for sunlight. */
export const SNOW = { lit: '#dce6f4', shaded: '#9cb4dc' };
/** How far up a face must look for snow to stay on it. */
const LEVEL = 0.62;
/** Moss holds it on a steeper face, so that no green shows through. */
const MOSSY_LEVEL = 0.25;

const snow = new Color(SNOW.lit);

/** Repaints every triangle that looks up, unless it glows. */
export function dustWithSnow(geometry: BufferGeometry): void {
  const normal = geometry.getAttribute('normal');
  const colour = geometry.getAttribute('color');
  const glow = geometry.getAttribute('glow');
  for (let first = 0; first < normal.count; first += 3) {
    const rise = (normal.getY(first) + normal.getY(first + 1) + normal.getY(first + 2)) / 3;
    const isMossy = colour.getY(first) > 1.3 * Math.max(colour.getX(first), colour.getZ(first));
    if (rise < (isMossy ? MOSSY_LEVEL : LEVEL) || glow.getX(first) !== 0) continue;
    for (let corner = first; corner < first + 3; corner++) colour.setXYZ(corner, snow.r, snow.g, snow.b);
  }
}
