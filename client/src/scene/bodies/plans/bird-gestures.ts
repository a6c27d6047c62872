// How things with wings act out each gesture: they rise and rear, then stoop with beak, talon or gust.
import type { Key } from '../pose';
import type { Beats, Repertoire } from '../rig';

const CRYING: Key = { jaw: [38, 0, 0], crest: [-18, 0, 0] };

const REARED: Key = {
  ...CRYING,
  shift: [0, 0.4, -0.4],
  trunk: [-24, 0, 0],
  head: [26, 0, 0],
  tail: [24, 0, 0],
  wings: [46, -14, 0.8],
};

const TOWERING: Key = { ...REARED, shift: [0, 1.1, -0.3], leftAnkle: [-30, 0, 0], wings: [60, -6, 0.85] };

const DARTING: Key = {
  shift: [0, -0.2, 0.95],
  trunk: [48, 0, 0],
  head: [-30, 0, 0],
  jaw: [6, 0, 0],
  tail: [10, 0, 0],
  leftAnkle: [40, 0, 0],
  wings: [14, -46, 1],
};

const TALONS_FIRST: Key = {
  ...CRYING,
  shift: [0, -0.3, 0.7],
  trunk: [-28, 0, 0],
  head: [42, 0, 0],
  tail: [30, 0, 0],
  leftAnkle: [-62, 0, 0],
  wings: [42, 12, 1],
};

const CLAPPED: Key = {
  ...CRYING,
  shift: [0, 0.1, -0.2],
  trunk: [-20, 0, 0],
  head: [22, 0, 0],
  wings: [-48, 22, 1],
};

const HUNCHED: Key = { shift: [0, -0.1, -0.1], trunk: [16, 0, 0], head: [16, 0, 0], wings: [-40, 18, 0.9] };

const DISPLAYING: Key = {
  jaw: [46, 0, 0],
  shift: [0, 0.3, 0],
  trunk: [-20, 0, 0],
  head: [-16, 0, 0],
  crest: [18, 0, 0],
  tail: [40, 0, 0],
  wings: [22, 8, 0.7],
};

const banked = (side: number): Key => ({
  ...CRYING,
  shift: [side * 0.45, 0.1, 0.2],
  trunk: [8, side * 50, side * -32],
  head: [0, side * -36, 0],
  wings: [0, 0, 1],
});

const PECK: Beats = { prepare: REARED, strike: DARTING };
const RAKE: Beats = { prepare: TOWERING, strike: TALONS_FIRST };
const GUST: Beats = { prepare: REARED, strike: CLAPPED };
const CRY: Beats = { prepare: HUNCHED, strike: DISPLAYING };

export const BIRD_GESTURES: Repertoire['gestures'] = {
  bite: PECK,
  bash: PECK,
  charge: { prepare: TOWERING, strike: DARTING },
  slash: { prepare: REARED, strike: TALONS_FIRST },
  smash: RAKE,
  leap: { ...RAKE, swing: DARTING },
  stomp: { prepare: TOWERING, strike: { ...CLAPPED, shift: [0, -0.35, 0] } },
  cast: GUST,
  throw: GUST,
  shout: CRY,
  howl: CRY,
  wave: { prepare: banked(0.4), strike: banked(-0.4) },
  guard: { prepare: REARED, strike: HUNCHED },
  sweep: { prepare: banked(-1), swing: { shift: [0, -0.1, 0.8] }, strike: banked(1) },
  spin: { prepare: banked(-1), strike: { ...DISPLAYING, wings: [0, 0, 1] } },
};
