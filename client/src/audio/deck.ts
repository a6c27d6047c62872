// Plays one tune at a time on a channel, and cross-fades to the next.

import type { Pack } from '../generated/Pack';
import { Channel } from './mixer';
import { type Cue, Recital } from './recital';
import type { Synthesiser } from './synthesiser';

/** Longer than the second for which a hidden tab may hold back a timer. */
const LOOK_AHEAD_SECONDS = 1.2;

export class Deck {
  private playing: Recital | undefined;
  private readonly leaving = new Map<Recital, number>();

  constructor(
    private readonly pack: Pick<Pack, 'sounds' | 'tunes'>,
    private readonly synthesiser: Synthesiser,
    private readonly output: Channel,
    private readonly isDue: Cue,
  ) {}

  /** With no tune, it fades to silence. */
  change(id: string | null, fadeSeconds: number): void {
    const tune = id === null ? undefined : this.pack.tunes[id];
    if (tune === this.playing?.tune) return;
    if (this.playing) {
      this.playing.channel.fadeTo(0, fadeSeconds);
      this.leaving.set(this.playing, this.synthesiser.context.currentTime + 2 * fadeSeconds);
      this.playing = undefined;
    }
    if (!tune) return;
    // Someone stepping to and fro over a border hears each tune go on, not start again.
    const returning = [...this.leaving.keys()].find((recital) => recital.tune === tune);
    this.playing =
      returning ??
      new Recital(tune, this.pack.sounds, this.synthesiser, new Channel(this.output, 0), this.isDue);
    this.leaving.delete(this.playing);
    this.playing.channel.fadeTo(tune.volume, fadeSeconds);
    this.advance();
  }

  /** Must be called several times a second. */
  advance(): void {
    const now = this.synthesiser.context.currentTime;
    this.playing?.scheduleUntil(now + LOOK_AHEAD_SECONDS);
    for (const [recital, silentAt] of this.leaving) {
      if (now < silentAt) {
        recital.scheduleUntil(now + LOOK_AHEAD_SECONDS);
      } else {
        recital.channel.disconnect();
        this.leaving.delete(recital);
      }
    }
  }
}
