// Keeps the ground of the nearest warning in sight, by telling the stage to cut away what covers it.

import type { Vector4 } from 'three';
import { type Area, boundsOf, distanceTo, type GroundPoint } from './effects/outline';

/** A warning further than this from the hero is someone else's. */
const RANGE = 12;
const OPENING_PER_SECOND = 60;
/** Longer than the wait between a boss's moves, so that trees do not blink in and out. */
const HOLD_SECONDS = 3.5;
const CLOSING_PER_SECOND = 8;

export class DangerWindow {
  private sinceWarned = Number.POSITIVE_INFINITY;

  /** `disc` is the stage's: x and z, and then the radius. */
  constructor(private readonly disc: Vector4) {}

  update(dt: number, hero: GroundPoint, areas: Iterable<Area>): void {
    const { disc } = this;
    let nearest: Area | undefined;
    for (const area of areas) {
      if (distanceTo(area, hero) < (nearest ? distanceTo(nearest, hero) : RANGE)) nearest = area;
    }
    this.sinceWarned = nearest ? 0 : this.sinceWarned + dt;
    if (nearest) {
      const { side, back, front } = boundsOf(nearest.shape);
      const middle = (back + front) / 2;
      const radius = back < 0 ? side : Math.hypot(side, middle);
      disc.x = nearest.centre.x + middle * Math.sin(nearest.facing);
      disc.y = nearest.centre.z + middle * Math.cos(nearest.facing);
      disc.z = Math.min(radius, disc.z + OPENING_PER_SECOND * dt);
    } else if (this.sinceWarned > HOLD_SECONDS) {
      disc.z = Math.max(0, disc.z - CLOSING_PER_SECOND * dt);
    }
  }
}
