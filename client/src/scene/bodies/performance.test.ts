import { expect, test } from 'vitest';
import type { Animation } from '../../generated/Animation';
import type { Gesture } from '../../generated/Gesture';
import { Excursion } from './excursion';
import { gestureOf } from './gesture-of';
import { gestureTimeline } from './gesture-timeline';
import { Performance } from './performance';
import { createPose } from './pose';
import { timelineOf } from './timeline';

const BOSS_GESTURES = ['charge', 'stomp', 'leap', 'sweep', 'spin'] as const;

function performing(gesture: Gesture, windUp: number): Performance {
  return new Performance(gestureTimeline(gesture, { prepare: {}, strike: {} }), windUp);
}

/** An animation with these runs, at the moment that it strikes. */
function struck(runs: Partial<Animation>, lasts = 0): Performance {
  const plain = {
    id: 'test',
    prepare: [],
    strike: [],
    pulse: [],
    recover: 1,
    trembles: false,
    airborne: false,
  };
  const performance = new Performance(timelineOf({ ...plain, ...runs }), 0, lasts);
  performance.strike();
  return performance;
}

function poseAfter(performance: Performance, seconds: number) {
  const pose = createPose();
  performance.advance(seconds);
  performance.shape(pose);
  return pose;
}

test('a keyframe keeps what it does not name from the one before', () => {
  const performance = struck({
    prepare: [{ seconds: 1, left_hand: [1, 0, 0], draw: 1 }],
    strike: [{ seconds: 1, draw: 0 }],
  });
  const pose = poseAfter(performance, 0.75);
  expect(pose.leftHand.x).toBe(1);
  expect(pose.bowstring.z).toBeCloseTo(0.25);
});

test('a body that has turned most of a circle recovers by finishing it', () => {
  const performance = struck({ strike: [{ seconds: 1, turn: [0, 270, 0] }] });
  expect(poseAfter(performance, 1.5).turn.y).toBeCloseTo(-45);
});

test('pulses repeat for as long as the skill lasts', () => {
  const pulse: Animation['pulse'] = [
    { seconds: 0.1, draw: 1 },
    { seconds: 0.1, draw: 0 },
  ];
  const performance = struck({ strike: [{ seconds: 0.2 }], pulse }, 1);
  expect(poseAfter(performance, 0.9).bowstring.z).toBeCloseTo(1);
  expect(performance.beat).toBe('pulse');
  performance.advance(0.15);
  expect(performance.beat).toBe('recover');
});

test("a move's shape and aim choose its gesture", () => {
  expect(gestureOf({ line: { length: 9, width: 2 } }, 'ahead')).toBe('charge');
  expect(gestureOf({ circle: { radius: 4 } }, 'caster')).toBe('stomp');
  expect(gestureOf({ circle: { radius: 4 } }, 'ground')).toBe('leap');
  expect(gestureOf({ cone: { radius: 7, half_angle: 35 } }, 'ahead')).toBe('sweep');
  expect(gestureOf({ ring: { inner: 3, outer: 8 } }, 'caster')).toBe('spin');
});

test.each(BOSS_GESTURES)('a %s trembles more and more in the last 45% of its wind-up', (gesture) => {
  const performance = performing(gesture, 2);
  performance.advance(1.09);
  expect(performance.tremor).toBe(0);
  performance.advance(0.46);
  expect(performance.tremor).toBeCloseTo(0.5);
  performance.advance(0.45);
  expect(performance.tremor).toBeCloseTo(1);
  expect(performance.beat).toBe('prepare');
});

test.each(BOSS_GESTURES)('a %s strikes for 0.30 s and recovers for 0.75 s', (gesture) => {
  const performance = performing(gesture, 2);
  performance.strike();
  const beats = [0.29, 0.02, 0.73, 0.02].map((seconds) => {
    performance.advance(seconds);
    return performance.beat;
  });
  expect(beats).toEqual(['strike', 'recover', 'recover', 'done']);
});

test('a wind-up that never lands is dropped', () => {
  const performance = performing('slash', 0.5);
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

test('a leap stays a moment where it lands', () => {
  const excursion = new Excursion('leap', 9, 2);
  excursion.advance(0.45);
  expect([excursion.ahead, excursion.above]).toEqual([9, 0]);
});

test('a spin has its back turned half way through the strike', () => {
  const excursion = new Excursion('spin', 0, 2);
  excursion.advance(0.15);
  expect(excursion.turn).toBeCloseTo(Math.PI);
});
