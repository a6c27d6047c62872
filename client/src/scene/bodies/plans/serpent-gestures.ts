// How serpents act out each gesture. The trunk is all of the raised part, and the chest is its upper end.
import type { Key } from '../pose';
import type { Beats, Repertoire } from '../rig';

const GAPING: Key = { jaw: [42, 0, 0], crest: [-18, 0, 0] };
const ARMS_WIDE: Key = { leftHand: [0.9, 0.3, 0.1], rightHand: [-0.9, 0.3, 0.1] };
const ARMS_AHEAD: Key = { leftHand: [0.15, 0.35, 0.9], rightHand: [-0.15, 0.35, 0.9] };

const COILED: Key = {
  ...GAPING,
  shift: [0, 0, -0.25],
  trunk: [-26, 0, 0],
  chest: [30, 0, 0],
  head: [-6, 0, 0],
  tail: [0, 50, 0],
  leftHand: [0.7, 0.1, -0.3],
  rightHand: [-0.7, 0.1, -0.3],
};

const DARTING: Key = {
  ...ARMS_AHEAD,
  shift: [0, 0, 0.4],
  trunk: [48, 0, 0],
  chest: [-34, 0, 0],
  head: [-4, 0, 10],
  jaw: [0, 0, 0],
  crest: [-30, 0, 0],
  tail: [0, -40, 0],
  squash: [-0.04, -0.02, 0.08],
};

const TOWERING: Key = {
  ...GAPING,
  shift: [0, 0, -0.12],
  trunk: [-14, 0, 0],
  chest: [-38, 0, 0],
  head: [10, 0, 0],
  leftHand: [0.4, 0.85, 0.2],
  rightHand: [-0.4, 0.85, 0.2],
  squash: [-0.05, 0.12, -0.05],
};

const CRASHED: Key = {
  ...ARMS_AHEAD,
  shift: [0, 0, 0.15],
  trunk: [72, 0, 0],
  chest: [-30, 0, 0],
  head: [-24, 0, 0],
  jaw: [8, 0, 0],
  tail: [0, 45, 0],
  squash: [0.1, -0.08, 0.04],
};

const BOWED: Key = {
  trunk: [-10, 0, 0],
  chest: [42, 0, 0],
  head: [8, 0, 0],
  leftHand: [-0.2, -0.1, 0.5],
  rightHand: [0.2, -0.2, 0.5],
  squash: [0.06, -0.1, 0.06],
};

const CRYING: Key = { ...TOWERING, ...ARMS_WIDE, trunk: [6, 0, 0], chest: [-30, 0, 0], jaw: [50, 0, 0] };

/** Low along the ground, so that it can be jumped. */
const SWEEP: Beats = {
  prepare: { ...GAPING, ...ARMS_WIDE, trunk: [4, -48, 0], chest: [-14, -26, 0], tail: [0, -50, 0] },
  swing: { trunk: [74, -8, 0], chest: [-30, -30, 0] },
  strike: { ...DARTING, shift: [0, 0, 0.15], trunk: [66, 50, 0], chest: [-30, 26, 0], tail: [0, 70, 0] },
};

const DART: Beats = { prepare: COILED, swing: { jaw: [54, 0, 0] }, strike: DARTING };
const CRASH: Beats = { prepare: TOWERING, strike: CRASHED };
const CRY: Beats = { prepare: BOWED, strike: CRYING };
const SPIT: Beats = {
  prepare: { ...TOWERING, jaw: [12, 0, 0] },
  strike: { ...DARTING, ...GAPING, shift: [0, 0, 0.1], trunk: [24, 0, 0], chest: [-18, 0, 0] },
};

export const SERPENT_GESTURES: Repertoire['gestures'] = {
  bite: DART,
  bash: DART,
  slash: SWEEP,
  sweep: SWEEP,
  smash: CRASH,
  stomp: CRASH,
  cast: SPIT,
  throw: SPIT,
  shout: CRY,
  howl: CRY,
  guard: { prepare: COILED, strike: BOWED },
  wave: {
    prepare: { trunk: [0, 14, 0], chest: [0, -26, 0], leftHand: [0.6, 0.7, 0.2] },
    swing: { trunk: [0, -14, 0], chest: [0, 26, 0], leftHand: [0.2, 0.9, 0.2] },
    strike: { trunk: [0, 14, 0], chest: [0, -26, 0], leftHand: [0.6, 0.7, 0.2] },
  },
  charge: { prepare: COILED, strike: { ...DARTING, ...GAPING, trunk: [62, 0, 0], chest: [-52, 0, 0] } },
  leap: { prepare: BOWED, swing: TOWERING, strike: CRASHED },
  spin: {
    prepare: { ...COILED, body: [0, -35, 0], trunk: [-10, -30, 0] },
    strike: { ...GAPING, ...ARMS_WIDE, trunk: [50, 24, 0], chest: [-36, 0, 0], tail: [0, -80, 0] },
  },
};
