// A pose as a handful of named vectors, which every plan reads in its own way.
import { MathUtils, Vector3 } from 'three';
import type { Posture } from '../../generated/Posture';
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
  // Turns the whole body about its middle, in degrees, and always by the shorter way.
  'turn',
  // Moves the whole body, in leg lengths.
  'lift',
  // Moves the trunk over planted feet, in leg lengths.
  'shift',
  // Added to the scale of the whole body.
  'squash',
  // Added to the scale of the eyes.
  'eyes',
  // How far a bowstring is drawn, as z.
  'bowstring',
  // How many degrees wings are raised (x) and swept forward (y), and the share of their beat that is held (z).
  'wings',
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

/** Reads a pose as the pack writes it. */
export function keyOf({ draw, ...vectors }: Posture): Key {
  const channelOf = (field: string) => field.replace(/_(.)/, (_, letter: string) => letter.toUpperCase());
  const key: Key = Object.fromEntries(
    Object.entries(vectors).map(([name, value]) => [channelOf(name), value]),
  );
  return draw === undefined ? key : { ...key, bowstring: [0, 0, draw] };
}

/** The middle of two keys, in the channels that both name. */
export function halfway(from: Key, to: Key): Key {
  const pose = createPose();
  between(pose, from, to, 0.5);
  const shared = CHANNELS.filter((channel) => from[channel] && to[channel]);
  return Object.fromEntries(shared.map((channel) => [channel, pose[channel].toArray()]));
}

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
    if (value) approach(pose, channel, target.fromArray(value), weight);
  }
}

/** Takes the pose a share of the way from one key to another. Where either is silent, the pose stands in. */
export function between(pose: Pose, from: Key, to: Key, share: number): void {
  for (const channel of CHANNELS) {
    const start = from[channel];
    const end = to[channel];
    if (end) target.fromArray(end);
    else target.copy(pose[channel]);
    if (start) pose[channel].fromArray(start);
    approach(pose, channel, target, share);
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
  for (const channel of CHANNELS) approach(pose, channel, other[channel], weight);
}

function approach(pose: Pose, channel: Channel, goal: Vector3, weight: number): void {
  const value = pose[channel];
  if (channel !== 'turn') {
    value.lerp(goal, weight);
    return;
  }
  value.x += shorterWay(goal.x - value.x) * weight;
  value.y += shorterWay(goal.y - value.y) * weight;
  value.z += shorterWay(goal.z - value.z) * weight;
}

function shorterWay(degrees: number): number {
  return MathUtils.euclideanModulo(degrees + 180, 360) - 180;
}
