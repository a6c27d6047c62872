// The outline of an island as it is seen from the sea to its south.

import type { Island } from '../../generated/Island';

const COLUMNS = 100;
/** The tallest island fills the picture's height at this many units. */
const TALLEST = 62;
const SHORE_HEIGHT = 7;

/** An SVG path in a box 100 wide and 100 high, standing on its foot. */
export function skyline({ hills, size }: Pick<Island, 'hills' | 'size'>): string {
  const points = Array.from({ length: COLUMNS + 1 }, (_, column) => {
    const across = (2 * column) / COLUMNS - 1;
    const rises = hills.map(({ at: [x], radius, height }) => {
      const distance = Math.min(1, Math.abs((across * size) / 2 - x) / radius);
      return height * Math.cos((distance * Math.PI) / 2) ** 2;
    });
    const height = (SHORE_HEIGHT + Math.hypot(...rises)) * Math.min(1, 5 * (1 - Math.abs(across)));
    return `${column} ${(100 - 100 * Math.tanh(height / TALLEST)).toFixed(1)}`;
  });
  return `M${points.join('L')}Z`;
}
