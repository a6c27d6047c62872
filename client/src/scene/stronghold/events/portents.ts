// Which events show on the map, and how strongly: each fades in as it begins, and out when it is over.

import { MathUtils } from 'three';
import type { EventLook } from '../../../generated/EventLook';
import type { Pack } from '../../../generated/Pack';

const FADE_SECONDS = { in: 1.2, out: 2.5 };
/** In the page's seconds, so that it can be seen at any pace. */
export const INSTANT_SECONDS = 6;

export interface Portent {
  readonly look: EventLook;
  /** From 0 to 1. */
  share: number;
  isFading: boolean;
}

export class Portents {
  /** By event, the oldest first. */
  private readonly shown = new Map<string, Portent>();
  /** The seconds that each instant has left. */
  private readonly instants = new Map<string, number>();
  private isArriving = true;

  constructor(private readonly pack: Pick<Pack, 'events'>) {}

  get all(): Portent[] {
    return [...this.shown.values()];
  }

  begin(event: string): void {
    if (this.pack.events[event]?.duration === 0) this.instants.set(event, INSTANT_SECONDS);
  }

  /** What is already running when the ruler arrives is there at once. */
  update(dt: number, running: readonly string[]): void {
    const { shown, instants } = this;
    const wanted = [...running, ...instants.keys()];
    for (const event of wanted) {
      const look = this.pack.events[event]?.look;
      const share = Number(this.isArriving);
      if (look && !shown.has(event)) shown.set(event, { look, share, isFading: false });
    }
    this.isArriving = false;
    for (const [event, portent] of shown) {
      portent.isFading = !wanted.includes(event);
      const step = portent.isFading ? -dt / FADE_SECONDS.out : dt / FADE_SECONDS.in;
      portent.share = MathUtils.clamp(portent.share + step, 0, 1);
      if (portent.isFading && portent.share === 0) shown.delete(event);
    }
    for (const [event, left] of instants) {
      if (left > dt) instants.set(event, left - dt);
      else instants.delete(event);
    }
  }

  clear(): void {
    this.shown.clear();
    this.instants.clear();
    this.isArriving = true;
  }
}
