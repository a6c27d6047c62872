// The small signs of life: breath, glances, blinks and a restless tail.
import { MathUtils } from 'three';
import { hash, noise } from '../kit/random';
import { arch, easeBoth, through } from './easing';
import type { Pose } from './pose';

const BREATH_RATE = 2.3;
const GLANCE_EVERY = 2.6;
const GLANCE_SECONDS = 0.35;
const BLINK_EVERY = 3.7;
const BLINK_SECONDS = 0.18;

/** `ease` is 1 for a body with nothing to do, and 0 for one that must look where it is going. */
export function addIdle(pose: Pose, time: number, ease: number): void {
  const breath = Math.sin(time * BREATH_RATE);
  const lateBreath = Math.sin(time * BREATH_RATE - 0.8);
  const sway = (noise(time * 0.35, 0) - 0.5) * ease;
  pose.shift.y += (breath - 1) * 0.014 * ease;
  pose.shift.x += sway * 0.07;
  pose.trunk.z += sway * 4;
  pose.chest.x -= lateBreath * 1.6;
  pose.head.x += lateBreath * 1.4;
  pose.jaw.x += (1 + lateBreath) * 3;
  pose.leftWrist.x += lateBreath * 2;
  pose.rightWrist.x += lateBreath * 2;
  pose.cape.x += 2 + Math.sin(time * 1.4) * 2;
  pose.tail.y += Math.sin(time * 3.4) * MathUtils.lerp(5, 24, noise(time * 0.3, 7));

  const turn = glance(time, 0) * ease;
  pose.head.y += turn * 22;
  pose.chest.y += turn * 7;
  pose.head.x += glance(time, 1) * ease * 8;
  pose.head.z += glance(time, 2) * ease * 7;

  const blink = arch(through(time % BLINK_EVERY, 0, BLINK_SECONDS));
  pose.eyes.y -= blink * 0.9 * (1 + pose.eyes.y);
  pose.crest.x -= blink * 7;
}

/** From -1 to 1: holds a direction for a while, then turns quickly to the next. */
function glance(time: number, axis: number): number {
  const count = Math.floor(time / GLANCE_EVERY);
  const turned = easeBoth(through(time % GLANCE_EVERY, 0, GLANCE_SECONDS));
  return MathUtils.lerp(hash(count - 1, axis), hash(count, axis), turned) * 2 - 1;
}
