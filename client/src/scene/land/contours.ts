// Traces the lines along which the ground has one height.

import type { Ground } from '../../generated/Ground';

export type Loop = [x: number, z: number][];

/** Closed loops round all the ground above `level`, which must be above the ground's edge. */
export function contours({ size, samples, heights }: Ground, level: number): Loop[] {
  // Half a centimetre keeps a loop from passing exactly through a sample.
  const above = (sample: number) => (heights[sample] ?? 0) - level * 100 - 0.5;
  // An edge joins a sample to its eastern neighbour (even) or its southern one (odd).
  const crossing = (edge: number): Loop[number] => {
    const [sample, southward] = [edge >> 1, edge & 1];
    const share = above(sample) / (above(sample) - above(sample + (southward ? samples : 1)));
    const column = (sample % samples) + (southward ? 0 : share);
    const row = Math.floor(sample / samples) + (southward ? share : 0);
    return [(column / (samples - 1) - 0.5) * size, (row / (samples - 1) - 0.5) * size];
  };

  const next = new Map<number, number>();
  for (let corner = 0; corner < samples * (samples - 1); corner++) {
    if (corner % samples === samples - 1) continue;
    const south = corner + samples;
    const isHigh = above(corner) > 0;
    if (isHigh === above(corner + 1) > 0 && isHigh === above(south) > 0 && isHigh === above(south + 1) > 0)
      continue;
    const highs = [corner, corner + 1, south + 1, south].map((sample) => above(sample) > 0);
    const edges = [corner * 2, corner * 2 + 3, south * 2, corner * 2 + 1];
    // Going clockwise round the square, each edge that climbs is joined to the next that falls.
    const crossed = edges.flatMap((edge, side) =>
      highs[side] === highs[(side + 1) % 4] ? [] : { edge, falls: highs[side] },
    );
    crossed.forEach(({ edge, falls }, index) => {
      if (!falls) next.set(edge, crossed[(index + 1) % crossed.length]?.edge ?? edge);
    });
  }

  const loops: Loop[] = [];
  for (const start of next.keys()) {
    const loop: Loop = [];
    for (let edge: number | undefined = start; edge !== undefined; ) {
      loop.push(crossing(edge));
      const following = next.get(edge);
      next.delete(edge);
      edge = following === start ? undefined : following;
    }
    loops.push(loop);
  }
  return loops;
}
