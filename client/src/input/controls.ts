// Which actions are held, whatever holds them, and the walking that follows from them.

import { TICK_MILLISECONDS } from '../net/clock';
import type { ActionName } from './actions';

export interface Controlled {
  perform(action: ActionName): void;
  steer(x: number, z: number): void;
  /** The way that "forward" points. */
  cameraFacing(): number;
}

/** A smaller turn of the camera, in radians, is not worth a message. */
const NOTICEABLE_TURN = 0.02;

/** A device calls `press` and `release`, and needs to know nothing else. */
export class Controls {
  private readonly held = new Set<ActionName>();
  /** The heading last sent, or null when standing. */
  private heading: number | null = null;
  private following: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly hero: Controlled) {}

  get steering(): boolean {
    return this.heading !== null;
  }

  press(action: ActionName): void {
    if (this.held.has(action)) return;
    this.held.add(action);
    this.steer();
    this.hero.perform(action);
  }

  release(action: ActionName): void {
    this.held.delete(action);
    this.steer();
  }

  releaseAll(): void {
    this.held.clear();
    this.steer();
  }

  /** -1, 0 or 1, from a pair of opposed actions. */
  axis(negative: ActionName, positive: ActionName): number {
    return Number(this.held.has(positive)) - Number(this.held.has(negative));
  }

  /** Tells a server that has forgotten it which way the keys still point. */
  repeat(): void {
    if (this.heading !== null) this.send(this.heading);
  }

  private steer(): void {
    const ahead = this.axis('back', 'forward');
    const aside = this.axis('left', 'right');
    const heading = ahead || aside ? this.hero.cameraFacing() - Math.atan2(aside, ahead) : null;
    const isSame =
      heading === null || this.heading === null
        ? heading === this.heading
        : Math.abs(heading - this.heading) < NOTICEABLE_TURN;
    if (!isSame) this.send(heading);
  }

  private send(heading: number | null): void {
    this.heading = heading;
    clearInterval(this.following);
    if (heading === null) {
      this.hero.steer(0, 0);
      return;
    }
    this.hero.steer(Math.sin(heading), Math.cos(heading));
    // Keys are sent as they change, but a turning camera only once a tick.
    this.following = setInterval(() => this.steer(), TICK_MILLISECONDS);
  }
}
