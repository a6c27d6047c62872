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
  from: number;
  impact: number;
  show: TelegraphShow;
}

/** An impact this long past was missed, as by a hidden tab, and is not played late. */
const STALE_TICKS = 20;

export class Telegraphs {
  private readonly pending = new Map<number, Pending>();

  constructor(private readonly open: (warning: Warning, seconds: number) => TelegraphShow) {}

  begin(warning: Warning, present: number): void {
    if (this.pending.has(warning.warning)) return;
    const impact = warning.started + warning.charge + warning.grace;
    const from = Math.min(present, impact - 1);
    const show = this.open(warning, (impact - from) / TICKS_PER_SECOND);
    this.pending.set(warning.warning, { from, impact, show });
  }

  end(key: number, struck: boolean): void {
    const show = this.pending.get(key)?.show;
    this.pending.delete(key);
    if (struck) show?.strike();
    else show?.cancel();
  }

  advance(present: number): void {
    for (const [key, { from, impact, show }] of this.pending) {
      if (present >= impact) this.end(key, present < impact + STALE_TICKS);
      else show.fill((present - from) / (impact - from), (impact - present) / TICKS_PER_SECOND);
    }
  }

  clear(): void {
    for (const key of this.pending.keys()) this.end(key, false);
  }
}
