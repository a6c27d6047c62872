// Lets only the nearest few townsfolk cast shadows, since each shadow is a draw call. The rest keep their shade.

export const MOST_SHADOWS = 6;

/** It goes by where everyone stood on the frame before. */
export class ShadowRation {
  /** Ascending, with room for the first who must go without. */
  private readonly nearest = new Float32Array(MOST_SHADOWS + 1).fill(Number.POSITIVE_INFINITY);
  private range = Number.POSITIVE_INFINITY;

  beginFrame(): void {
    // Half way between two people, so that neither crosses it by a step.
    this.range = (this.distanceOf(MOST_SHADOWS - 1) + this.distanceOf(MOST_SHADOWS)) / 2;
    this.nearest.fill(Number.POSITIVE_INFINITY);
  }

  /** `distance` is from the hero. */
  grants(distance: number): boolean {
    if (distance < this.distanceOf(MOST_SHADOWS)) {
      this.nearest[MOST_SHADOWS] = distance;
      this.nearest.sort();
    }
    return distance < this.range;
  }

  private distanceOf(rank: number): number {
    return this.nearest[rank] ?? Number.POSITIVE_INFINITY;
  }
}
