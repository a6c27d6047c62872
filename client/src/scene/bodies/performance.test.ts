import { expect, test } from 'vitest';
import { Excursion } from './excursion';
import { gestureOf } from './gesture-of';
import { Performance } from './performance';

const BOSS_GESTURES = ['charge', 'stomp', 'leap', 'sweep', 'spin'] as const;

test("a move's shape and aim choose its gesture", () => {
  expect(gestureOf({ line: { length: 9, width: 2 } }, 'ahead')).toBe('charge');
  expect(gestureOf({ circle: { radius: 4 } }, 'caster')).toBe('stomp');
  expect(gestureOf({ circle: { radius: 4 } }, 'ground')).toBe('leap');
  expect(gestureOf({ cone: { radius: 7, half_angle: 35 } }, 'ahead')).toBe('sweep');
  expect(gestureOf({ ring: { inner: 3, outer: 8 } }, 'caster')).toBe('spin');
});

test.each(BOSS_GESTURES)('a %s trembles more and more in the last 45% of its wind-up', (gesture) => {
  const performance = new Performance(gesture, 2);
  performance.advance(1.09);
  expect(performance.tremor).toBe(0);
  performance.advance(0.46);
  expect(performance.tremor).toBeCloseTo(0.5);
  performance.advance(0.45);
  expect(performance.tremor).toBeCloseTo(1);
  expect(performance.beat).toBe('prepare');
});

test.each(BOSS_GESTURES)('a %s strikes for 0.30 s and recovers for 0.75 s', (gesture) => {
  const performance = new Performance(gesture, 2);
  performance.strike();
  const beats = [0.29, 0.02, 0.73, 0.02].map((seconds) => {
    performance.advance(seconds);
    return performance.beat;
  });
  expect(beats).toEqual(['strike', 'recover', 'recover', 'done']);
});

test('a wind-up that never lands is dropped', () => {
  const performance = new Performance('slash', 0.5);
  performance.advance(5);
  expect(performance.beat).toBe('done');
});

test.each([
  ['charge', 10, 5.5],
  ['charge', 20, 7],
  ['leap', 9, 9],
  ['stomp', 9, 0],
] as const)('a %s over %d goes %d ahead, and returns', (gesture, travel, furthest) => {
  const excursion = new Excursion(gesture, travel, 2);
  excursion.advance(0.3);
  expect(excursion.ahead).toBeCloseTo(furthest);
  excursion.advance(0.75);
  expect(excursion.ahead).toBeCloseTo(0);
  expect(excursion.above).toBeCloseTo(0);
});

test('a spin has its back turned half way through the strike', () => {
  const excursion = new Excursion('spin', 0, 2);
  excursion.advance(0.15);
  expect(excursion.turn).toBeCloseTo(Math.PI);
});
