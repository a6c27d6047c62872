// What the dummy's meter remembers.

import { expect, test } from 'vitest';
import { finishedBout, noteBout, runningBout } from './bouts';

const bout = (rate: number, over: boolean) => ({
  ticks: 20,
  limit: 1200,
  over,
  damage_per_second: rate,
  damage: [],
});

test('a finished bout stays while the next one runs, until that one ends', () => {
  noteBout(bout(90, true));
  noteBout(bout(70, false));
  expect([finishedBout.value, runningBout.value]).toEqual([bout(90, true), bout(70, false)]);
  noteBout(bout(75, true));
  expect([finishedBout.value, runningBout.value]).toEqual([bout(75, true), null]);
});
