// The long shudder that an event gives the whole land.

import type { Vector3 } from 'three';

/** Of the hardest quake. A lesser one is shorter too. */
const LONGEST_SECONDS = 3.5;
/** As a share of the camera's distance, so that it is felt the same at any zoom. */
const GREATEST_SWAY = 0.012;

export class Quake {
  private strength = 0;
  private age = 0;

  begin(strength: number): void {
    this.strength = Math.max(this.strength, strength);
  }

  stop(): void {
    this.strength = 0;
  }

  /** Writes how far the camera is thrown. */
  update(dt: number, distance: number, offset: Vector3): void {
    this.strength = Math.max(0, this.strength - dt / LONGEST_SECONDS);
    this.age += dt;
    const { age } = this;
    offset
      .set(Math.sin(age * 31), 0, 0.7 * Math.sin(age * 43))
      .multiplyScalar(GREATEST_SWAY * distance * this.strength);
  }
}
