// Lets the nearest musician be heard in place of the music.

import type { Audio } from '../../audio/audio';

/** A tune is picked up at the nearer distance and lost at the further, so that it does not come and go. */
export const EARSHOT = { from: 15, until: 20 };

export class Busking {
  private heard: string | null = null;
  private nearest: string | null = null;
  private distance = Number.POSITIVE_INFINITY;

  constructor(private readonly audio: Pick<Audio, 'setPerformance'>) {}

  /** For each musician who is playing, on each frame. */
  offer(tune: string, distance: number): void {
    if (distance > Math.min(this.distance, tune === this.heard ? EARSHOT.until : EARSHOT.from)) return;
    this.nearest = tune;
    this.distance = distance;
  }

  endFrame(): void {
    if (this.nearest !== this.heard) this.audio.setPerformance(this.nearest);
    this.heard = this.nearest;
    this.nearest = null;
    this.distance = Number.POSITIVE_INFINITY;
  }
}
