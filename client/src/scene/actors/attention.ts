// Decides when a townsperson looks at the player.

import type { Vector3Like } from 'three';

/** Someone is noticed at the nearer distance, and forgotten at the further. */
const NOTICE = { from: 6.5, until: 8 };
/** Someone at work looks up for so long, and then not again for a while. */
const GLANCE = { seconds: 2.5, every: 11 };

/** `absorbed` is too deep in a chore, such as sleep, to notice anyone. */
export type Engrossment = 'idle' | 'busy' | 'absorbed';

export class Attention {
  /** How long the player has been near, if they are. */
  private noticed: number | undefined;

  /** Returns whether they look up, unless they are spoken to or speaking, when they always do. */
  advance(dt: number, eyes: Vector3Like, player: Vector3Like, engrossment: Engrossment): boolean {
    const distance = Math.hypot(player.x - eyes.x, player.z - eyes.z);
    if (distance > (this.noticed === undefined ? NOTICE.from : NOTICE.until)) {
      this.noticed = undefined;
      return false;
    }
    this.noticed = (this.noticed ?? 0) + dt;
    if (engrossment === 'busy') return this.noticed % GLANCE.every < GLANCE.seconds;
    return engrossment === 'idle';
  }
}
