// How beasts act out each gesture, with trunk, paw and jaw.
import type { Key } from '../pose';
import type { Beats, Repertoire } from '../rig';

const SNARLING: Key = { jaw: [34, 0, 0], crest: [-14, 0, 0] };
const PAWS_SPREAD: Key = { leftHand: [0.26, 0, 0.3], rightHand: [-0.28, 0, 0.18] };

const CROUCHED: Key = {
  ...SNARLING,
  ...PAWS_SPREAD,
  shift: [0, -0.22, -0.18],
  trunk: [14, 0, 0],
  chest: [-6, 0, 0],
  head: [-20, 0, 0],
  tail: [12, 0, 0],
  leftFoot: [0.1, 0, -0.2],
  rightFoot: [-0.1, 0, 0],
};

const REARED: Key = {
  ...SNARLING,
  shift: [0, 0.34, -0.25],
  trunk: [-46, 0, 0],
  chest: [14, 0, 0],
  head: [14, 0, 0],
  tail: [38, 0, 0],
  leftHand: [0.12, 1.45, 0.15],
  rightHand: [-0.12, 1.2, 0.1],
  leftWrist: [35, 0, 0],
  rightWrist: [45, 0, 0],
  leftFoot: [0.12, 0, 0.15],
  rightFoot: [-0.12, 0, 0.1],
  squash: [-0.04, 0.06, 0],
};

/** The neck bends back, or a beast that carries its head low would bury it. */
const LANDED: Key = {
  ...SNARLING,
  shift: [0, -0.2, 0.1],
  trunk: [9, 0, 0],
  chest: [-14, 0, 0],
  head: [-10, 0, 0],
  tail: [28, 0, 0],
  leftHand: [0.42, 0, 0.5],
  rightHand: [-0.42, 0, 0.5],
  leftFoot: [0.15, 0, -0.05],
  rightFoot: [-0.15, 0, -0.05],
  squash: [0.14, -0.16, 0.06],
};

const OUTSTRETCHED: Key = {
  ...SNARLING,
  shift: [0, 0.02, 0.2],
  trunk: [-4, 0, 0],
  chest: [16, 0, 0],
  head: [-14, 0, 0],
  crest: [-32, 0, 0],
  tail: [6, 0, 0],
  leftHand: [0, 0.5, 0.95],
  rightHand: [0, 0.35, 0.8],
  leftFoot: [0, 0.3, -0.55],
  rightFoot: [0, 0.18, -0.4],
  leftAnkle: [70, 0, 0],
  rightAnkle: [60, 0, 0],
  squash: [-0.05, -0.04, 0.14],
};

const HEAD_LOW: Key = { shift: [0, -0.14, -0.12], trunk: [8, 0, 0], chest: [20, 0, 0], head: [8, 0, 0] };

const BAYING: Key = {
  shift: [0, -0.06, -0.05],
  trunk: [-16, 0, 0],
  chest: [-26, 0, 0],
  head: [-24, 0, 0],
  jaw: [30, 0, 0],
  crest: [-18, 0, 0],
  eyes: [0, -0.6, 0],
  tail: [16, 0, 0],
  squash: [-0.03, 0.06, 0],
};

const BITE: Beats = {
  prepare: {
    ...SNARLING,
    shift: [0, -0.12, -0.26],
    trunk: [4, 0, 0],
    chest: [-14, 0, 0],
    head: [-2, 0, 0],
    tail: [22, 0, 0],
  },
  swing: { jaw: [48, 0, 0], head: [-24, 0, 0] },
  strike: {
    shift: [0, -0.08, 0.48],
    trunk: [5, 0, 0],
    chest: [12, 0, 0],
    head: [-10, 0, 16],
    jaw: [0, 0, 0],
    crest: [-25, 0, 0],
    leftHand: [0.08, 0, 0.7],
    rightHand: [-0.08, 0, 0.4],
    squash: [-0.04, -0.02, 0.1],
  },
};

const SWEEP: Beats = {
  prepare: {
    ...SNARLING,
    shift: [0.05, 0.18, -0.14],
    trunk: [-28, -14, -24],
    chest: [18, 22, 0],
    head: [4, 6, 18],
    tail: [22, -30, 0],
    leftHand: [-0.05, 0, -0.05],
    // Held wide, so that it shows past a broad head.
    rightHand: [-0.5, 1.35, 0.45],
    rightWrist: [-20, -30, 0],
    leftFoot: [0.22, 0, 0],
  },
  swing: { rightHand: [-0.2, 0.6, 1.05], rightWrist: [-30, 10, 0] },
  strike: {
    ...SNARLING,
    shift: [0.06, -0.14, 0.22],
    trunk: [2, 28, 12],
    chest: [-10, 10, 0],
    head: [-10, -14, -10],
    tail: [10, 40, 0],
    leftHand: [0.45, 0, -0.05],
    rightHand: [1.05, 0.25, 0.75],
    rightWrist: [0, 70, 0],
    rightFoot: [-0.25, 0, 0.05],
  },
};

const STOMP: Beats = { prepare: REARED, strike: LANDED };
const ROAR: Beats = {
  prepare: HEAD_LOW,
  strike: { ...CROUCHED, shift: [0, -0.08, 0.18], trunk: [2, 0, 0], jaw: [46, 0, 0] },
};
const TOSS: Beats = { prepare: HEAD_LOW, strike: { ...BAYING, shift: [0, 0, 0.3] } };

export const QUAD_GESTURES: Repertoire['gestures'] = {
  bite: BITE,
  slash: SWEEP,
  sweep: SWEEP,
  smash: STOMP,
  stomp: STOMP,
  shout: ROAR,
  cast: ROAR,
  bash: TOSS,
  throw: TOSS,
  howl: {
    prepare: { ...BAYING, jaw: [14, 0, 0], chest: [-16, 0, 0] },
    strike: { ...BAYING, head: [-28, 0, 0] },
  },
  guard: {
    prepare: HEAD_LOW,
    strike: { ...HEAD_LOW, ...PAWS_SPREAD, shift: [0, -0.3, -0.1], crest: [-30, 0, 0] },
  },
  wave: {
    prepare: { trunk: [-8, 0, 6], head: [0, 0, 14], leftHand: [0.05, 0.7, 0.45], tail: [25, -25, 0] },
    swing: { leftHand: [0.3, 0.5, 0.5], tail: [25, 30, 0] },
    strike: { trunk: [-8, 0, 6], head: [0, 0, 18], leftHand: [0.05, 0.75, 0.45], tail: [25, -25, 0] },
  },
  charge: { prepare: { ...CROUCHED, shift: [0, -0.22, -0.32], head: [-10, 0, 0] }, strike: OUTSTRETCHED },
  leap: {
    prepare: { ...CROUCHED, shift: [0, -0.34, -0.2], trunk: [4, 0, 0], squash: [0.06, -0.08, 0] },
    swing: { ...OUTSTRETCHED, trunk: [-12, 0, 0], chest: [8, 0, 0] },
    strike: LANDED,
  },
  spin: {
    prepare: { ...CROUCHED, body: [0, -32, 0], chest: [0, -24, 0], head: [-16, -18, 0], tail: [10, 50, 0] },
    // A ring is as often a roar as a whirl, so the beast comes out of the turn in full cry.
    strike: {
      ...BAYING,
      ...PAWS_SPREAD,
      trunk: [-12, 0, -10],
      jaw: [44, 0, 0],
      eyes: [0, 0, 0],
      tail: [5, -45, 0],
    },
  },
};
