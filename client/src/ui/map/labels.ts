// Finds room on the large map for each label.

export interface Extent {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The shifts to try, in widths and heights of the label: its own spot first, then those that touch it. */
const SHIFTS = [
  [0, 0],
  [0, -1],
  [0, 1],
  [-0.5, 0],
  [0.5, 0],
  [-0.5, -1],
  [0.5, -1],
  [-0.5, 1],
  [0.5, 1],
] as const;

function overlap(a: Extent, b: Extent): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** How far each label must move, in pixels, to cover no earlier one and no mark. Undefined where there is no room. */
export function arrange(labels: Extent[], marks: Extent[] = []): ([number, number] | undefined)[] {
  const kept = [...marks];
  return labels.map(({ x, y, width, height }) => {
    const spot = SHIFTS.map(([right, down]) => ({
      x: x + right * width,
      y: y + down * height,
      width,
      height,
    })).find((each) => !kept.some((other) => overlap(each, other)));
    if (!spot) return undefined;
    kept.push(spot);
    return [spot.x - x, spot.y - y];
  });
}
