// Times each telegraph on the hero's own timeline, so that a hero shown outside at impact is never hit.

import type { Warning } from '../generated/Warning';
import { TICKS_PER_SECOND } from './clock';

/** One telegraph's picture. It ends with one call of `strike` or `cancel`. */
export interface TelegraphShow {
  fill(progress: number, secondsLeft: number): void;
  strike(): void;
  cancel(): void;
}

interface Pending {
  warning: Warning;
  from: number;
  impact: number;
  /** Opened when it is first drawn, which a hidden tab never does. */
  show?: TelegraphShow;
}

/** An impact this long past was missed, and is not played late. */
const STALE_TICKS = 20;

export class Telegraphs {
  private readonly pending = new Map<number, Pending>();

  /** `open` is told the seconds that are left of it, and those that have gone. */
  constructor(private readonly open: (warning: Warning, seconds: number, gone: number) => TelegraphShow) {}

  /** It is shown filling from the tick `from`. */
  begin(warning: Warning, present: number, from = present): void {
    for (const [key, { impact }] of this.pending) if (present > impact + STALE_TICKS) this.cancel(key);
    if (this.pending.has(warning.warning)) return;
    const impact = warning.started + warning.charge + warning.grace;
    this.pending.set(warning.warning, { warning, from: Math.min(from, impact - 1), impact });
  }

  cancel(key: number): void {
    this.pending.get(key)?.show?.cancel();
    this.pending.delete(key);
  }

  advance(present: number): void {
    for (const pending of this.pending.values()) {
      const { warning, from, impact } = pending;
      if (present > impact + STALE_TICKS) {
        this.cancel(warning.warning);
        continue;
      }
      const secondsLeft = Math.max(0, impact - present) / TICKS_PER_SECOND;
      pending.show ??= this.open(warning, secondsLeft, Math.max(0, present - from) / TICKS_PER_SECOND);
      if (present < impact) {
        pending.show.fill((present - from) / (impact - from), secondsLeft);
      } else {
        pending.show.strike();
        this.pending.delete(warning.warning);
      }
    }
  }

  clear(): void {
    for (const key of this.pending.keys()) this.cancel(key);
  }
}
