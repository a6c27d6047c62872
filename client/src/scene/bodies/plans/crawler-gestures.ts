// How crawlers act out each gesture. Hands are claws, feet are forelegs, and the jaw opens the pincers too.
import type { Key } from '../pose';
import type { Beats, Repertoire } from '../rig';

const GAPING: Key = { jaw: [40, 0, 0], crest: [-14, 0, 0] };

const REARED: Key = {
  ...GAPING,
  shift: [0, 0.3, -0.2],
  trunk: [-28, 0, 0],
  tail: [-12, 0, 0],
  leftHand: [0.4, 0.85, 0.2],
  rightHand: [-0.4, 0.85, 0.2],
  leftWrist: [-75, 0, -12],
  rightWrist: [-75, 0, 12],
  leftFoot: [0.1, 1.75, -0.15],
  rightFoot: [-0.1, 1.6, -0.15],
  eyes: [0.1, 0.15, 0.1],
};

const SLAMMED: Key = {
  shift: [0, -0.16, 0.25],
  trunk: [10, 0, 0],
  jaw: [0, 0, 0],
  tail: [60, 0, 0],
  leftHand: [0.1, 0.1, 0.95],
  rightHand: [-0.1, 0.1, 0.95],
  leftWrist: [-4, -12, 0],
  rightWrist: [-4, 12, 0],
  leftFoot: [0, 0, 0.6],
  rightFoot: [0, 0, 0.6],
  squash: [0.1, -0.12, 0.06],
};

const CROUCHED: Key = {
  ...GAPING,
  shift: [0, -0.26, -0.3],
  trunk: [6, 0, 0],
  tail: [-16, 0, 0],
  leftHand: [0.7, 0.2, 0.25],
  rightHand: [-0.7, 0.2, 0.25],
  leftWrist: [-24, 22, 0],
  rightWrist: [-24, -22, 0],
  leftFoot: [0.2, 0.3, -0.1],
  rightFoot: [-0.2, 0.3, -0.1],
};

const LUNGING: Key = {
  ...SLAMMED,
  shift: [0, 0.02, 0.55],
  trunk: [6, 0, 0],
  tail: [75, 0, 0],
  leftWrist: [-12, -24, 0],
  rightWrist: [-12, 24, 0],
  leftFoot: [-0.25, 0.35, 0.95],
  rightFoot: [0.25, 0.35, 0.95],
  squash: [-0.04, -0.02, 0.1],
};

const SHIELDED: Key = {
  shift: [0, -0.24, -0.12],
  trunk: [-6, 0, 0],
  leftHand: [-0.05, 0.05, 0.7],
  rightHand: [0.05, 0.05, 0.7],
  leftWrist: [-55, -60, 0],
  rightWrist: [-55, 60, 0],
  leftFoot: [-0.5, 0.7, -0.1],
  rightFoot: [0.5, 0.7, -0.1],
  eyes: [0, -0.5, 0],
};

const FLARED: Key = {
  ...REARED,
  trunk: [-16, 0, 0],
  leftHand: [0.85, 0.5, 0.15],
  rightHand: [-0.85, 0.5, 0.15],
  leftWrist: [-55, 50, 0],
  rightWrist: [-55, -50, 0],
  leftFoot: [0.7, 1.3, -0.2],
  rightFoot: [-0.7, 1.3, -0.2],
};

const BITE: Beats = {
  prepare: {
    ...CROUCHED,
    shift: [0, 0.08, -0.3],
    trunk: [-14, 0, 0],
    leftFoot: [0.2, 1, 0],
    rightFoot: [-0.2, 1, 0],
  },
  swing: { jaw: [52, 0, 0] },
  strike: LUNGING,
};

const SWEEP: Beats = {
  prepare: {
    ...GAPING,
    shift: [0, 0.12, -0.15],
    trunk: [-12, -26, -12],
    tail: [0, -30, 0],
    rightHand: [-0.85, 0.5, 0],
    rightWrist: [-35, -60, 0],
    rightFoot: [-0.9, 1.4, -0.3],
  },
  swing: { rightHand: [-0.3, 0.2, 1], rightFoot: [-0.2, 0.8, 0.9] },
  strike: {
    shift: [0.08, -0.1, 0.25],
    trunk: [4, 30, 6],
    jaw: [0, 0, 0],
    tail: [20, 40, 0],
    rightHand: [0.3, 0.08, 0.95],
    rightWrist: [-8, 50, 0],
    rightFoot: [1.1, 0.35, 0.8],
  },
};

/** The hind end does the work: an abdomen tips up to spin, and a tail stings. */
const FLING: Beats = {
  prepare: { ...CROUCHED, trunk: [-10, 0, 0], tail: [-34, 0, 0] },
  strike: { ...FLARED, shift: [0, 0.16, 0.25], trunk: [18, 0, 0], head: [-14, 0, 0], tail: [85, 0, 0] },
};

const SLAM: Beats = { prepare: REARED, strike: SLAMMED };
const THREATEN: Beats = { prepare: CROUCHED, strike: FLARED };

export const CRAWLER_GESTURES: Repertoire['gestures'] = {
  bite: BITE,
  slash: SWEEP,
  sweep: SWEEP,
  smash: SLAM,
  stomp: SLAM,
  cast: FLING,
  throw: FLING,
  shout: THREATEN,
  howl: THREATEN,
  bash: { prepare: SHIELDED, strike: LUNGING },
  guard: { prepare: CROUCHED, strike: SHIELDED },
  wave: {
    prepare: {
      trunk: [-8, 0, 8],
      leftHand: [0.6, 0.7, 0.2],
      leftWrist: [-80, 0, -25],
      leftFoot: [0.4, 1.5, 0],
    },
    swing: { leftHand: [0.1, 0.85, 0.3], leftFoot: [-0.3, 1.6, 0] },
    strike: { ...GAPING, leftHand: [0.6, 0.7, 0.2], leftWrist: [-80, 0, -25], leftFoot: [0.4, 1.5, 0] },
  },
  charge: { prepare: CROUCHED, strike: LUNGING },
  leap: { prepare: { ...CROUCHED, squash: [0.06, -0.1, 0] }, swing: FLARED, strike: SLAMMED },
  spin: { prepare: { ...CROUCHED, body: [0, -35, 0], tail: [0, 50, 0] }, strike: FLARED },
};
