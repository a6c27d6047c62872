// A reign's playhead, fed with frames that come up to 30 ms late.

import { expect, test } from 'vitest';
import { TICK_MILLISECONDS } from './clock';
import { Playhead } from './playhead';

const DRAW_MILLISECONDS = 10;

class Reign {
  tick = 5000;
  now = 0;
  readonly playhead = new Playhead(this.tick);

  /** Returns how many ticks each drawing moved on by. */
  run(speed: number, frames: number): number[] {
    const steps: number[] = [];
    for (let frame = 0; frame < frames; frame++) {
      const late = ((frame * 3) % 4) * DRAW_MILLISECONDS;
      for (let waited = 0; waited < TICK_MILLISECONDS; waited += DRAW_MILLISECONDS) {
        const before = this.shown;
        if (waited === late) this.hear(speed);
        this.now += DRAW_MILLISECONDS;
        steps.push(this.shown - before);
      }
    }
    return steps;
  }

  hear(speed: number): void {
    this.tick += speed;
    this.playhead.speed = speed;
    this.playhead.frameArrived(this.tick, this.now);
  }

  get shown(): number {
    return this.playhead.at(this.now);
  }
}

test.each([1, 2, 4])('at %i× it runs evenly, just behind the frames', (speed) => {
  const reign = new Reign();
  reign.run(speed, 40);
  const even = (speed * DRAW_MILLISECONDS) / TICK_MILLISECONDS;
  for (const step of reign.run(speed, 40)) expect(Math.abs(step / even - 1)).toBeLessThan(0.1);
  expect(reign.tick - reign.shown).toBeGreaterThan(1);
  expect(reign.tick - reign.shown).toBeLessThan(1 + 2 * speed);
});

test('a pause comes to rest on the very tick of the reign, within three frames', () => {
  const reign = new Reign();
  reign.run(4, 40);
  reign.run(0, 3);
  expect(reign.shown).toBe(reign.tick);
  expect(Math.max(...reign.run(0, 40))).toBe(0);
});

test('no change of pace makes it leap or run backwards', () => {
  const reign = new Reign();
  const steps = [0, 4, 1, 0, 1, 4, 0, 2, 1].flatMap((speed) => reign.run(speed, 12));
  expect(Math.min(...steps)).toBe(0);
  expect(Math.max(...steps)).toBeLessThan(1.25);
});

test('it waits for a socket that has stalled, and catches up at once', () => {
  const reign = new Reign();
  reign.run(1, 20);
  reign.now += 60_000;
  expect(reign.shown).toBe(reign.tick + 20);
  reign.tick += 1200;
  reign.hear(1);
  expect(reign.tick - reign.shown).toBeLessThan(3);
});
