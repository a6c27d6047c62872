// The clock, fed with samples from a server whose tick 0 fell at the page's time 0.

import { describe, expect, it } from 'vitest';
import { Clock, TICK_MILLISECONDS } from './clock';

function arrivalTick(sent: number, delay: number): number {
  return Math.ceil((sent + delay) / TICK_MILLISECONDS);
}

/** Syncs every 485 ms from `start`, one for each outward delay. Returns the time afterwards. */
function syncThrough(clock: Clock, start: number, delays: number[]): number {
  for (const [index, delay] of delays.entries()) {
    const stamp = start + index * 485;
    clock.synced(arrivalTick(stamp, delay), stamp, stamp + 200);
  }
  return start + delays.length * 485;
}

const JITTERY = [60, 90, 75, 62, 88, 70, 81, 65, 90, 77, 60, 85];

describe("the hero's timeline", () => {
  it('runs far enough ahead for the slowest action, and little further', () => {
    const clock = new Clock();
    const start = syncThrough(clock, 0, JITTERY);
    for (let now = start; now < start + 400; now += 7) {
      expect(Math.floor(clock.predicted(now)) + 1).toBeGreaterThanOrEqual(arrivalTick(now, 90));
      expect(clock.predicted(now)).toBeLessThan(arrivalTick(now, 90) + 1);
    }
  });

  it('is not thrown by one stalled message', () => {
    const clock = new Clock();
    const now = syncThrough(clock, 0, [...JITTERY, 3000, 70, 70, 70]);
    expect(clock.predicted(now) - now / TICK_MILLISECONDS).toBeLessThan(7);
  });

  it('comes back when the network improves, without ever running backwards', () => {
    const clock = new Clock();
    let now = syncThrough(clock, 0, Array(12).fill(600));
    let last = clock.predicted(now);
    for (const end = now + 20_000; now < end; now += 5) {
      if (now % 485 === 0) clock.synced(arrivalTick(now - 20, 10), now - 20, now);
      expect(clock.predicted(now)).toBeGreaterThanOrEqual(last);
      last = clock.predicted(now);
    }
    expect(last - now / TICK_MILLISECONDS).toBeLessThan(1.5);
  });

  it('begins again with a server that has restarted', () => {
    const clock = new Clock();
    const now = syncThrough(clock, 0, JITTERY);
    clock.restart(3, now);
    expect(clock.predicted(now)).toBeCloseTo(3);
  });
});
