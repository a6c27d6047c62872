// Tells lakes from the sea. Water that the highest tide can reach is sea, and the rest keeps its level.

import type { Ground } from '../../generated/Ground';

/** Ground below this height can lie under the sea. In centimetres, as the ground's heights are. */
const SPRING_TIDE = 20;

/** A disc that the sea reaches by some hidden way, as it does a cave. */
export interface Inlet {
  readonly at: readonly [number, number];
  readonly radius: number;
}

/** For each of the ground's heights, 1 if it lies in a hollow that the sea cannot reach. */
export function findLakes({ size, samples, heights }: Ground, inlets: readonly Inlet[]): Uint8Array {
  const lakes = Uint8Array.from(heights, (height) => Number(height < SPRING_TIDE));
  const flooding: number[] = [];
  const flood = (column: number, row: number) => {
    const sample = row * samples + column;
    if (column < 0 || column >= samples || !lakes[sample]) return;
    lakes[sample] = 0;
    flooding.push(sample);
  };

  const last = samples - 1;
  for (let row = 0; row <= last; row++) {
    for (let column = 0; column <= last; column++) {
      const x = (column / last - 0.5) * size;
      const z = (row / last - 0.5) * size;
      const isEdge = row % last === 0 || column % last === 0;
      if (isEdge || inlets.some(({ at, radius }) => Math.hypot(x - at[0], z - at[1]) < radius))
        flood(column, row);
    }
  }
  // Corners count as touching, so that no square of ground holds both lake and sea.
  for (let sample = flooding.pop(); sample !== undefined; sample = flooding.pop()) {
    for (let down = -1; down <= 1; down++)
      for (let across = -1; across <= 1; across++)
        flood((sample % samples) + across, Math.floor(sample / samples) + down);
  }
  return lakes;
}

/** Whether any corner of the square whose north-west corner is `sample` lies in a lake. */
export function touchesLake(lakes: Uint8Array, samples: number, sample: number): boolean {
  return Boolean(
    lakes[sample] || lakes[sample + 1] || lakes[sample + samples] || lakes[sample + samples + 1],
  );
}
