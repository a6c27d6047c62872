// The path of a missile, which arrives on time wherever its target has gone.

import { Vector3 } from 'three';
import { type Spot, spotOf, type Where } from './showing';

export class Flight {
  private readonly from: Vector3;
  private readonly spot = { x: 0, y: 0, z: 0, facing: 0, pitch: 0 };

  constructor(
    from: Where,
    private readonly to: Where,
    private readonly arc: number,
  ) {
    this.from = new Vector3().copy(spotOf(from));
  }

  /** `progress` runs from 0 to 1. */
  at(progress: number): Spot {
    const { from, spot } = this;
    const to = spotOf(this.to);
    const distance = Math.hypot(to.x - from.x, to.z - from.z);
    const climb = 4 * this.arc * distance;
    spot.x = from.x + (to.x - from.x) * progress;
    spot.y = from.y + (to.y - from.y) * progress + climb * progress * (1 - progress);
    spot.z = from.z + (to.z - from.z) * progress;
    spot.facing = Math.atan2(to.x - from.x, to.z - from.z);
    spot.pitch = -Math.atan2(to.y - from.y + climb * (1 - 2 * progress), distance);
    return spot;
  }
}
