// How people act out each gesture: they lean, turn, and hold the arm back until the blow.
import type { Key } from '../pose';
import type { Repertoire } from '../rig';

const LEFT_FOOT_AHEAD: Key = {
  leftFoot: [0.08, 0, 0.38],
  rightFoot: [-0.1, 0, -0.3],
  rightAnkle: [0, -35, 0],
};
const RIGHT_FOOT_AHEAD: Key = {
  leftFoot: [0.1, 0, -0.25],
  rightFoot: [-0.08, 0, 0.5],
  leftAnkle: [0, 35, 0],
};
const FEET_APART: Key = { leftFoot: [0.22, 0, 0.05], rightFoot: [-0.22, 0, -0.05] };
const SHIELD_UP: Key = { leftHand: [-0.25, -0.2, 0.75], leftWrist: [-8, -15, 0] };
const SHIELD_ASIDE: Key = { leftHand: [0.55, -0.45, 0.05], leftWrist: [0, 55, 0] };
const SQUASHED: Key = { squash: [0.1, -0.12, 0.1] };
const STRETCHED: Key = { squash: [-0.04, 0.07, -0.04] };

const CROUCHED: Key = {
  ...FEET_APART,
  shift: [0, -0.32, -0.1],
  chest: [24, 0, 0],
  head: [-14, 0, 0],
  leftHand: [0.35, -0.55, 0.25],
  rightHand: [-0.4, -0.55, 0.1],
  rightWrist: [20, 0, 25],
};

const ARM_DRAWN_BACK: Key = {
  ...LEFT_FOOT_AHEAD,
  shift: [-0.05, -0.14, -0.14],
  trunk: [-4, -22, 0],
  chest: [-4, -32, 0],
  head: [4, 46, 0],
  rightHand: [-0.8, 0.35, -0.05],
  rightWrist: [-20, -20, 40],
  leftHand: [0.3, -0.25, 0.65],
  leftWrist: [0, 35, 0],
};

const ARM_OUT: Key = { rightHand: [-0.35, -0.05, 1.05], rightWrist: [82, -25, 0] };

const ARM_SWUNG_ACROSS: Key = {
  ...RIGHT_FOOT_AHEAD,
  ...SHIELD_ASIDE,
  shift: [0.05, -0.2, 0.3],
  trunk: [8, 24, 0],
  chest: [10, 30, 0],
  head: [-10, -38, 0],
  rightHand: [0.2, -0.3, 0.95],
  rightWrist: [92, 35, 0],
};

const RAISED_HIGH: Key = {
  ...LEFT_FOOT_AHEAD,
  ...STRETCHED,
  shift: [0, 0, -0.12],
  trunk: [-7, -10, 0],
  chest: [-14, -12, -6],
  head: [8, 18, 0],
  rightHand: [-0.35, 1.05, 0.1],
  rightWrist: [-50, 0, 5],
  leftHand: [0.45, -0.05, 0.6],
};

const ARM_OVERHEAD: Key = { rightHand: [-0.15, 0.8, 0.8], rightWrist: [30, 0, 0] };

const BROUGHT_DOWN: Key = {
  ...RIGHT_FOOT_AHEAD,
  ...SHIELD_ASIDE,
  ...SQUASHED,
  shift: [0, -0.3, 0.3],
  trunk: [14, 10, 0],
  chest: [22, 12, 0],
  head: [-24, -18, 0],
  rightHand: [0.05, 0.15, 1],
  rightWrist: [62, -15, 0],
};

const SHIELD_COILED: Key = {
  ...LEFT_FOOT_AHEAD,
  shift: [0, -0.22, -0.24],
  trunk: [4, 14, 0],
  chest: [6, 24, 0],
  head: [-6, -34, 0],
  leftHand: [0.25, -0.3, 0.35],
  leftWrist: [-8, -30, 0],
  rightHand: [-0.4, -0.3, 0.4],
};

const SHIELD_DRIVEN: Key = {
  leftFoot: [0.05, 0, 0.85],
  rightFoot: [-0.1, 0.05, -0.25],
  rightAnkle: [35, -20, 0],
  shift: [0, -0.2, 0.55],
  trunk: [16, -16, 0],
  chest: [6, -24, 0],
  head: [-14, 32, 0],
  leftHand: [0.3, 0.25, 0.92],
  leftWrist: [-22, 28, -10],
  rightHand: [-0.5, -0.5, -0.3],
  rightWrist: [10, 0, 40],
  cape: [18, 0, 0],
};

const ARMS_FLUNG_WIDE: Key = {
  ...FEET_APART,
  ...STRETCHED,
  shift: [0, 0, 0.05],
  chest: [-18, 0, 0],
  head: [-16, 0, 0],
  jaw: [20, 0, 0],
  leftHand: [0.85, 0.45, 0.2],
  rightHand: [-0.75, 0.7, 0.2],
  leftWrist: [10, 45, -10],
  rightWrist: [15, 0, 22],
  cape: [40, 0, 0],
};

const BRACED: Key = {
  ...LEFT_FOOT_AHEAD,
  ...SHIELD_UP,
  shift: [0, -0.25, 0],
  chest: [12, -8, 0],
  head: [-4, 8, 0],
  rightHand: [-0.5, 0.05, 0.15],
  rightWrist: [35, 0, 12],
};

export const BIPED_GESTURES: Repertoire['gestures'] = {
  slash: { prepare: ARM_DRAWN_BACK, swing: ARM_OUT, strike: ARM_SWUNG_ACROSS },
  sweep: {
    prepare: {
      ...ARM_DRAWN_BACK,
      shift: [-0.1, -0.25, -0.15],
      trunk: [4, -40, 0],
      rightWrist: [70, -120, 0],
    },
    swing: ARM_OUT,
    strike: { ...ARM_SWUNG_ACROSS, trunk: [8, 45, 0], rightHand: [0.1, -0.05, 1], rightWrist: [78, 35, 0] },
  },
  smash: { prepare: RAISED_HIGH, swing: ARM_OVERHEAD, strike: BROUGHT_DOWN },
  stomp: {
    prepare: {
      ...RAISED_HIGH,
      leftFoot: [0.05, 0, 0],
      rightFoot: [-0.15, 0.6, 0.45],
      leftHand: [0.5, 0.8, 0.2],
    },
    swing: ARM_OVERHEAD,
    strike: { ...BROUGHT_DOWN, squash: [0.16, -0.2, 0.16] },
  },
  leap: {
    prepare: { ...CROUCHED, ...SQUASHED, shift: [0, -0.42, -0.15] },
    swing: { ...RAISED_HIGH, leftFoot: [0.05, 0.45, 0.3], rightFoot: [-0.05, 0.25, -0.4], cape: [50, 0, 0] },
    strike: BROUGHT_DOWN,
  },
  bash: { prepare: SHIELD_COILED, strike: SHIELD_DRIVEN },
  charge: {
    prepare: {
      ...RIGHT_FOOT_AHEAD,
      shift: [0, -0.36, -0.25],
      trunk: [10, 20, 0],
      chest: [6, 15, 0],
      head: [-14, -32, 0],
      rightHand: [-0.5, 0, 0.55],
      rightWrist: [74, -35, 0],
      leftHand: [0.6, 0.1, -0.6],
    },
    strike: {
      leftFoot: [0.1, 0.05, -0.45],
      rightFoot: [-0.05, 0, 0.95],
      leftAnkle: [40, 25, 0],
      shift: [0, -0.42, 0.4],
      trunk: [20, 24, 0],
      chest: [6, 16, 0],
      head: [-22, -36, 0],
      rightHand: [-0.65, 0.3, 0.85],
      rightWrist: [64, -40, 0],
      leftHand: [0.7, -0.15, -0.7],
      cape: [40, 0, 0],
    },
  },
  cast: {
    prepare: {
      ...LEFT_FOOT_AHEAD,
      shift: [0, -0.06, -0.12],
      chest: [-8, -22, 0],
      head: [0, 20, 0],
      rightHand: [-0.6, 0.25, 0.25],
      rightWrist: [-14, 0, 14],
      leftHand: [0.3, -0.05, 0.8],
    },
    strike: {
      ...LEFT_FOOT_AHEAD,
      shift: [0, -0.12, 0.2],
      chest: [10, 24, 0],
      head: [-12, -22, 0],
      rightHand: [-0.4, 0.05, 0.95],
      rightWrist: [42, -22, 0],
      leftHand: [0.6, -0.5, -0.25],
      cape: [16, 0, 0],
    },
  },
  throw: {
    prepare: {
      ...ARM_DRAWN_BACK,
      chest: [-14, -28, -6],
      rightHand: [-0.65, 0.7, 0],
      rightWrist: [-25, 0, 15],
    },
    swing: ARM_OVERHEAD,
    strike: { ...ARM_SWUNG_ACROSS, rightHand: [-0.5, 0.1, 0.9], rightWrist: [55, -45, 0] },
  },
  shout: { prepare: { ...CROUCHED, head: [10, 0, 0] }, strike: ARMS_FLUNG_WIDE },
  howl: { prepare: CROUCHED, strike: { ...ARMS_FLUNG_WIDE, head: [-38, 0, 0] } },
  guard: {
    prepare: { ...BRACED, shift: [0, -0.05, -0.1] },
    strike: { ...BRACED, squash: [0.06, -0.05, 0.06] },
  },
  bite: {
    prepare: { shift: [0, -0.1, -0.2], chest: [-16, 0, 0], head: [-14, 0, 0], jaw: [30, 0, 0] },
    strike: {
      ...RIGHT_FOOT_AHEAD,
      shift: [0, -0.18, 0.4],
      trunk: [14, 0, 0],
      chest: [20, 0, 0],
      head: [-8, 0, 0],
    },
  },
  wave: {
    prepare: { chest: [0, 0, 5], head: [-6, 0, 9], leftHand: [0.45, 0.85, 0.3] },
    swing: { leftHand: [0.95, 0.4, 0.25] },
    strike: { chest: [0, 0, 7], head: [-6, 0, 11], leftHand: [0.45, 0.9, 0.3] },
  },
  spin: {
    prepare: { ...ARM_DRAWN_BACK, shift: [0, -0.3, 0], trunk: [6, -45, 0], rightWrist: [75, -130, 0] },
    strike: {
      ...FEET_APART,
      shift: [0, -0.12, 0],
      trunk: [-4, 10, -6],
      leftHand: [0.95, -0.05, 0],
      leftWrist: [0, 80, 0],
      rightHand: [-1.05, 0, 0.15],
      rightWrist: [88, -90, 0],
      cape: [60, 0, 0],
    },
  },
};
