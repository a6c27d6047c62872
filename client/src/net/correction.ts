// Hides a change of mind about where a unit is, by letting the difference fade.

import type { Spot } from './ground';

/** The ticks in which a difference shrinks to about a third. */
const FADE_TICKS = 2;
/** Gliding further than this would look stranger than a jump. */
const LONGEST_GLIDE = 8;

export class Correction {
  private x = 0;
  private z = 0;
  private since = 0;

  /** From `tick` on, a unit that is really at `truth` starts out drawn at `shown`. */
  begin(shown: Spot, truth: Spot, tick: number): void {
    this.x = shown.x - truth.x;
    this.z = shown.z - truth.z;
    this.since = tick;
    if (Math.hypot(this.x, this.z) > LONGEST_GLIDE) this.drop();
  }

  drop(): void {
    this.x = 0;
    this.z = 0;
  }

  addTo(spot: Spot, tick: number): void {
    const left = Math.exp(Math.min(0, this.since - tick) / FADE_TICKS);
    spot.x += this.x * left;
    spot.z += this.z * left;
  }
}
