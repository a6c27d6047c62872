// What a replay's timeline shows.

import { expect, test } from 'vitest';
import { PROGRAMME } from '../../state/replay/rehearsal';
import { foeHealthOf, highlightNear, marksOf, pointsOf } from './marks';

test('where two marks would lie on one another, the weightier is shown', () => {
  const ticks = (room: number) => marksOf(PROGRAMME, room).map(({ tick }) => tick);
  expect(ticks(100)).toEqual([1200, 1500, 1950, 1960]);
  expect(ticks(20)).toEqual([1200, 1500, 1960]);
});

test('the highlight at hand is named, and none between two', () => {
  expect([1170, 1350, 1940, 1990].map((now) => highlightNear(PROGRAMME, now)?.tick)).toEqual([
    1200,
    undefined,
    1950,
    1960,
  ]);
});

test('a line of health has a point a second, and is level before its first and after its last', () => {
  expect(pointsOf(PROGRAMME, PROGRAMME.hero_health)).toBe('0.00,0 2.00,20 100,20');
  expect(pointsOf(PROGRAMME, [0, 90, 0])).toBe('0.00,10 2.00,10 4.00,100 100,100');
});

test('a foe’s line falls to nothing only in a fight that was won', () => {
  const line = (won: boolean) =>
    foeHealthOf({ ...PROGRAMME, billing: { ...PROGRAMME.billing, won }, foe_health: [90, 40, 0] });
  expect([line(true), line(false)]).toEqual([
    [90, 40, 0],
    [90, 40],
  ]);
});
