// The movements that the gallery's figures repeat.

import { expect, test } from 'vitest';
import { type Movement, Routine } from './routine';

function rehearse(...turns: [Movement, seconds: number][]) {
  const calls: string[] = [];
  let speed = 0;
  const note = (call: string) => () => void calls.push(call);
  const figure = {
    update(_: number, now: number) {
      speed = now;
    },
    windUp: note('wind up'),
    strike: note('strike'),
    flinch: note('flinch'),
    die: note('die'),
    revive: note('revive'),
    cancel() {},
  };
  const routine = new Routine(figure, { speed: 4, gesture: 'bite' });
  for (const [movement, seconds] of turns)
    for (let step = 0; step < seconds * 10; step++) routine.update(0.1, movement);
  return { calls, speed };
}

test('a figure winds up and strikes, again and again', () => {
  expect(rehearse(['strike', 3.5]).calls.slice(1)).toEqual(['wind up', 'strike', 'wind up', 'strike']);
});

test('a dead figure gets up when it is asked to walk', () => {
  const { calls, speed } = rehearse(['death', 1], ['walk', 1]);
  expect(calls.slice(-2)).toEqual(['die', 'revive']);
  expect(speed).toBe(4);
});
