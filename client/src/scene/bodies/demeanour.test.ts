import { describe, expect, test } from 'vitest';
import type { Mood } from '../../generated/Mood';
import { Gait } from './gait';
import { Gaze, NECK } from './gaze';
import { BODY_LANGUAGE } from './moods';
import { createPose, type Pose } from './pose';
import { Rig } from './rig';
import { Speech } from './speech';

const FRAME = 1 / 60;
const EYES = { x: 0, y: 1.6, z: 0 };
const EMPTY = { left: false, right: false };

function lookAt(x: number, y: number, z: number, freedom = 0): Pose {
  const gaze = new Gaze();
  const pose = createPose();
  for (let frame = 0; frame < 180; frame++) gaze.advance(FRAME, EYES, 0, { x, y, z });
  gaze.shape(pose, freedom);
  return pose;
}

function speak(mood: Mood, seconds: number, holds = EMPTY): Pose {
  const speech = new Speech();
  const pose = createPose();
  speech.say(mood);
  for (let time = 0; time < seconds; time += FRAME) speech.advance(FRAME);
  speech.shape(pose, holds);
  return pose;
}

describe('a gaze', () => {
  test('turns the head to someone on the left, and leaves a worker’s chest alone', () => {
    const { head, chest } = lookAt(2, 1.6, 2);
    expect(head.y).toBeCloseTo(45, 1);
    expect(chest.y).toBe(0);
  });

  test('is shared with the chest of someone idle', () => {
    const { head, chest } = lookAt(-2, 1.6, 2, 1);
    expect(chest.y).toBeLessThan(-5);
    expect(head.y + chest.y).toBeCloseTo(-45, 1);
  });

  test('stops where a neck does', () => {
    expect(lookAt(2, 1.6, -0.3).head.y).toBeCloseTo(NECK.aside, 1);
    expect(lookAt(0, 9, 1).head.x).toBeCloseTo(-NECK.up, 1);
    expect(lookAt(0, -9, 1).head.x).toBeCloseTo(NECK.down, 1);
  });

  test('does not follow someone behind', () => expect(lookAt(0.5, 1.6, -2).head.y).toBe(0));
});

describe('speech', () => {
  const moods = Object.keys(BODY_LANGUAGE) as Mood[];

  test.each(moods)('when %s, puts the hand where no other mood does', (mood) => {
    for (const other of moods.filter((each) => each !== mood)) {
      const gaps = [0.3, 1, 1.6].map((time) =>
        speak(mood, time).leftHand.distanceTo(speak(other, time).leftHand),
      );
      expect(Math.max(...gaps), other).toBeGreaterThan(0.35);
    }
  });

  test.each(moods)('when %s, comes to an end', (mood) => expect(speak(mood, 5)).toEqual(createPose()));

  test('uses the free hand, and leaves a full one be', () => {
    const { leftHand, rightHand } = speak('glad', 1, { left: true, right: false });
    expect(leftHand.length()).toBe(0);
    expect(rightHand.x).toBeLessThan(-0.5);
    expect(speak('glad', 1, { left: false, right: true }).rightHand.length()).toBe(0);
  });
});

test('a short townsperson strolls where a hero would break into a run, and still runs when late', () => {
  const haste = (speed: number, strolls: boolean) => {
    const gait = new Gait(new Rig(), 0.5);
    gait.advance(1, speed, strolls);
    return gait.haste;
  };
  expect(haste(2.2, true)).toBe(0);
  expect(haste(2.2, false)).toBeGreaterThan(0.2);
  expect(haste(5, true)).toBe(1);
});
