// The moment of a reign or a replay that is being shown. With no hero to steer, it only has to follow the frames.

import { TICK_MILLISECONDS, viewDelay } from './clock';

/** A gap is closed over this many of the server's ticks, by running up to this share faster or slower. */
const CLOSING_TICKS = 10;
const GREATEST_SLEW = 0.5;
/** In the server's ticks: how far it runs on with no frame, and how far behind it must be to leap. */
const FURTHEST_TICKS = 20;

/** It never runs backwards. Every `now` is in the page's milliseconds. */
export class Playhead {
  /** The ticks that pass in each of the server's. It opens paused. */
  speed = 0;
  private rate = 1;
  private since = 0;
  private limit: number;

  constructor(private from: number) {
    this.limit = from;
  }

  at(now: number): number {
    return Math.min(this.limit, this.from + (this.rate * (now - this.since)) / TICK_MILLISECONDS);
  }

  frameArrived(tick: number, now: number): void {
    const { speed } = this;
    const goal = tick - viewDelay(speed);
    const shown = this.at(now);
    this.from = goal - shown > FURTHEST_TICKS * Math.max(speed, this.rate) ? goal : shown;
    this.since = now;
    this.limit = Math.max(this.from, tick + FURTHEST_TICKS * speed);
    // A pause keeps its rate, and so plays out the little that it was behind.
    if (speed === 0) return;
    const slew = (goal - this.from) / (CLOSING_TICKS * speed);
    this.rate = speed * (1 + Math.max(-GREATEST_SLEW, Math.min(GREATEST_SLEW, slew)));
  }
}
