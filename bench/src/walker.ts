// A unit's movement, kept in plain numbers so that only what must be sent touches the schema.

import { anyHeading, HEADINGS, SPEED, TICK_MS, type Updates } from './load.ts';
import { GRAIN, Unit } from './state.ts';

export class Walker {
  readonly unit = new Unit({ x: 0, y: 0, health: 100 });
  x: number;
  y: number;
  private heading = 0;
  private dx = 0;
  private dy = 0;
  private hasTurned = true;

  constructor(
    readonly id: string,
    private readonly side: number,
  ) {
    this.x = Math.random() * side;
    this.y = Math.random() * side;
    this.steer(anyHeading());
  }

  steer(heading: number) {
    const angle = (heading / HEADINGS) * 2 * Math.PI;
    this.heading = heading;
    this.dx = Math.cos(angle) * SPEED;
    this.dy = Math.sin(angle) * SPEED;
    this.hasTurned = true;
  }

  /** Walks on, and bounces off the field's edge. */
  walk(seconds: number) {
    const x = this.x + this.dx * seconds;
    const y = this.y + this.dy * seconds;
    if (x < 0 || x >= this.side) this.steer((HEADINGS * 1.5 - this.heading) % HEADINGS);
    else this.x = x;
    if (y < 0 || y >= this.side) this.steer((HEADINGS - this.heading) % HEADINGS);
    else this.y = y;
  }

  publish(updates: Updates, nowMs: number) {
    if (updates === 'motion') {
      if (!this.hasTurned) return;
      this.hasTurned = false;
      this.unit.heading = this.heading;
      this.unit.since = Math.round(nowMs / TICK_MS) & 0xffff;
    }
    this.unit.x = Math.round(this.x * GRAIN);
    this.unit.y = Math.round(this.y * GRAIN);
  }
}
