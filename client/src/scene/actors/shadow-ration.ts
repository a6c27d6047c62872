// Lets only the nearest few townsfolk cast shadows, since each shadow is a draw call. The rest keep their shade.

export const MOST_SHADOWS = 6;

/** It goes by where everyone stood on the frame before. */
export class ShadowRation {
  /** Ascending, with room for the first who must go without. */
  private readonly nearest = new Float32Array(MOST_SHADOWS + 1).fill(Number.POSITIVE_INFINITY);
  private range = Number.POSITIVE_INFINITY;

  beginFrame(): void {
    const { nearest } = this;
    // Half way between two people, so that neither crosses it by a step.
    this.range = (nearest[MOST_SHADOWS - 1] + nearest[MOST_SHADOWS]) / 2;
    nearest.fill(Number.POSITIVE_INFINITY);
  }

  /** `distance` is from the hero. */
  grants(distance: number): boolean {
    const { nearest } = this;
    if (distance < nearest[MOST_SHADOWS]) {
      nearest[MOST_SHADOWS] = distance;
      nearest.sort();
    }
    return distance < this.range;
  }
}
