// The room's measure of its own ticks.

import type { Figures } from './load.ts';

export class Pulse {
  private readonly began = performance.now();
  private readonly tickMs: number[] = [];
  private glances = 0;
  private seen = 0;

  ticked(ms: number) {
    this.tickMs.push(ms);
  }

  glanced(seen: number) {
    this.glances++;
    this.seen += seen;
  }

  figures(): Figures {
    const slowestFirst = this.tickMs.toSorted((a, b) => b - a);
    return {
      entities_seen: this.seen / this.glances,
      tick_ms_p99: slowestFirst[Math.floor(slowestFirst.length / 100)] ?? Number.NaN,
      ticks_per_second: (this.tickMs.length * 1000) / (performance.now() - this.began),
    };
  }
}
