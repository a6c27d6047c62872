// How a floater with no arms acts out each gesture: it gathers itself in, then swells, darts or lashes.
import type { Key } from '../pose';
import type { Beats, Repertoire } from '../rig';

const GATHERED: Key = {
  shift: [0, 0.15, -0.4],
  trunk: [-20, 0, 0],
  cape: [-14, 0, 0],
  squash: [-0.22, 0.04, -0.22],
  eyes: [0, -0.4, 0],
};

const RISEN: Key = { ...GATHERED, shift: [0, 0.9, 0], trunk: [-12, 0, 0] };

const SWOLLEN: Key = {
  shift: [0, 0.1, 0],
  trunk: [-10, 0, 0],
  jaw: [34, 0, 0],
  cape: [62, 0, 0],
  squash: [0.4, 0, 0.4],
  eyes: [0.2, 0.3, 0],
};

const DARTING: Key = { shift: [0, -0.1, 1.1], trunk: [48, 0, 0], head: [-24, 0, 0], jaw: [34, 0, 0] };
const LASHING: Key = { shift: [0, 0.1, 0.7], trunk: [-52, 0, 0], tail: [-24, 0, 0], cape: [26, 0, 0] };
const DROPPED: Key = { ...SWOLLEN, shift: [0, -0.4, 0], squash: [0.45, -0.25, 0.45] };

const swung = (side: number): Key => ({
  shift: [side * 0.5, 0, 0.3],
  trunk: [-14, side * 40, side * 40],
  cape: [24, 0, 0],
});

const DART: Beats = { prepare: GATHERED, strike: DARTING };
const LASH: Beats = { prepare: { ...GATHERED, trunk: [26, 0, 0] }, strike: LASHING };
const FLARE: Beats = { prepare: GATHERED, strike: SWOLLEN };
const DROP: Beats = { prepare: RISEN, strike: DROPPED };

export const FLOATER_GESTURES: Repertoire['gestures'] = {
  bite: DART,
  bash: DART,
  charge: DART,
  slash: LASH,
  throw: LASH,
  cast: FLARE,
  shout: FLARE,
  howl: FLARE,
  spin: FLARE,
  smash: DROP,
  stomp: DROP,
  leap: DROP,
  guard: { prepare: SWOLLEN, strike: GATHERED },
  wave: { prepare: swung(0.5), strike: swung(-0.5) },
  sweep: { prepare: swung(-1), strike: swung(1) },
};
