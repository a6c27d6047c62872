// The outline of an island as it is seen from the sea to its south.

import type { Island } from '../../generated/Island';

const COLUMNS = 100;
const SHORE_HEIGHT = 4;
/** Lower islands are drawn to this scale, so that a flat one is not made a mountain. */
const LOWEST_SUMMIT = 30;

/** An SVG path in a box 100 wide and 100 high, standing on its foot. */
export function skyline({ hills, size }: Pick<Island, 'hills' | 'size'>): string {
  const heights = Array.from({ length: COLUMNS + 1 }, (_, column) => {
    const across = (2 * column) / COLUMNS - 1;
    const rises = hills.map(({ at: [x], radius, top, height }) => {
      const down = (Math.abs((across * size) / 2 - x) - top) / (radius - top);
      return height * Math.cos((Math.min(1, Math.max(0, down)) * Math.PI) / 2) ** 2;
    });
    return (SHORE_HEIGHT + Math.hypot(...rises)) * Math.min(1, 5 * (1 - Math.abs(across)));
  });
  const summit = Math.max(LOWEST_SUMMIT, ...heights);
  const points = heights.map((height, column) => `${column} ${(100 - (90 * height) / summit).toFixed(1)}`);
  return `M${points.join('L')}Z`;
}
