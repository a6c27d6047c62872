// When a telegraphed move threatens the hero.

import { beforeEach, expect, test } from 'vitest';
import { Threat, threats } from './threats';

beforeEach(() => {
  threats.value = [];
});

function threatenedAt(...distances: number[]): boolean[] {
  const threat = new Threat('cannon-shot');
  return distances.map((distance) => {
    threat.follow(distance);
    return threats.value.includes(threat);
  });
}

test('a move threatens the hero until they step out of it', () => {
  expect(threatenedAt(-2, -0.1, 0.1, 0.1)).toEqual([true, true, false, false]);
});

test('a move threatens a hero who is walking into it, and not one who stops short', () => {
  expect(threatenedAt(5, 4, 1, 1)).toEqual([false, false, true, false]);
});

test('when one of two moves ends, the other still threatens', () => {
  const [first, second] = [new Threat('howl'), new Threat('bite')];
  first.follow(-1);
  second.follow(-1);
  second.end();
  expect(threats.value).toEqual([first]);
});
