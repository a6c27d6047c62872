// The jolt that a nearby blow gives the camera.

import { Vector3 } from 'three';

const SECONDS = 0.35;
const GREATEST_OFFSET = 0.22;
const REACH = 8;
/** What is left of the jolt at the edge of its reach. */
const WEAKEST = 0.3;

export class Shake {
  readonly offset = new Vector3();
  private secondsLeft = 0;
  private strength = 0;

  /** `distance` is from the hero to the blow's area: negative within it. */
  jolt(distance: number): void {
    if (distance > REACH) return;
    this.nudge(1 - ((1 - WEAKEST) * Math.max(distance, 0)) / REACH);
  }

  /** `strength` is a share of the greatest jolt. */
  nudge(strength: number): void {
    this.strength = Math.max(strength, (this.strength * this.secondsLeft) / SECONDS);
    this.secondsLeft = SECONDS;
  }

  stop(): void {
    this.secondsLeft = 0;
    this.offset.setScalar(0);
  }

  update(dt: number): void {
    this.secondsLeft = Math.max(0, this.secondsLeft - dt);
    const age = SECONDS - this.secondsLeft;
    // Unrelated rates keep the path from looking like a swing. It starts downwards, with the blow.
    this.offset
      .set(0.6 * Math.sin(age * 47), -Math.cos(age * 61), 0.5 * Math.sin(age * 37))
      .clampLength(0, 1)
      .multiplyScalar((GREATEST_OFFSET * this.strength * this.secondsLeft) / SECONDS);
  }
}
