// A pose as a handful of named vectors, which every plan reads in its own way.
import { Vector3 } from 'three';
import type { Triple } from '../kit/surface';

/** Joints turn in degrees. Positive x bows forward, positive y turns left and positive z tips right. */
export const JOINTS = ['body', 'trunk', 'chest', 'head', 'jaw', 'crest', 'tail', 'cape'] as const;

/**
 * Each limb is where it ends. An arm is measured from its shoulder, in arm lengths; a leg from where it
 * stands, in leg lengths. A beast's hands are its forepaws.
 */
export const LIMBS = ['leftHand', 'rightHand', 'leftFoot', 'rightFoot'] as const;

const CHANNELS = [
  ...JOINTS,
  ...LIMBS,
  // How the end of each limb turns, in degrees.
  'leftWrist',
  'rightWrist',
  'leftAnkle',
  'rightAnkle',
  // Moves the whole body, in leg lengths.
  'lift',
  // Moves the trunk over planted feet, in leg lengths.
  'shift',
  // Added to the scale of the whole body.
  'squash',
  // Added to the scale of the eyes.
  'eyes',
] as const;

export type JointName = (typeof JOINTS)[number];
export type LimbName = (typeof LIMBS)[number];
export type Channel = (typeof CHANNELS)[number];

export const END_OF = {
  leftHand: 'leftWrist',
  rightHand: 'rightWrist',
  leftFoot: 'leftAnkle',
  rightFoot: 'rightAnkle',
} as const satisfies Record<LimbName, Channel>;

/** A written pose. It leaves alone the channels that it does not name. */
export type Key = Readonly<Partial<Record<Channel, Triple>>>;

export type Pose = Readonly<Record<Channel, Vector3>>;

const target = new Vector3();

export function createPose(): Pose {
  return Object.fromEntries(CHANNELS.map((channel) => [channel, new Vector3()])) as Pose;
}

export function clear(pose: Pose): void {
  for (const channel of CHANNELS) pose[channel].set(0, 0, 0);
}

/** Moves towards a key. A weight above 1 overshoots it. */
export function blend(pose: Pose, key: Key, weight: number): void {
  if (weight === 0) return;
  for (const channel of CHANNELS) {
    const value = key[channel];
    if (value) pose[channel].lerp(target.fromArray(value), weight);
  }
}

/** Lays a key over whatever the body is already doing. */
export function add(pose: Pose, key: Key, weight: number): void {
  if (weight === 0) return;
  for (const channel of CHANNELS) {
    const value = key[channel];
    if (value) pose[channel].addScaledVector(target.fromArray(value), weight);
  }
}

export function fadeTowards(pose: Pose, other: Pose, weight: number): void {
  for (const channel of CHANNELS) pose[channel].lerp(other[channel], weight);
}
