// The body language of each mood.
import type { Mood } from '../../generated/Mood';
import type { Triple } from '../kit/surface';
import type { Key } from './pose';

/** A speaker swings between two accents. */
export interface BodyLanguage {
  seconds: number;
  /** Swings there and back in a second. */
  tempo: number;
  /** Laid over the pose, at each accent. */
  bearing: readonly [Key, Key];
  /** Where the hand that speaks is at each accent, written for the left. */
  hand: readonly [Triple, Triple];
  /** The same for the other, if it is empty, written for the right. */
  otherHand?: readonly [Triple, Triple];
}

const ON_HIP: Triple = [-0.12, -0.6, 0.05];

export const BODY_LANGUAGE: Record<Mood, BodyLanguage> = {
  // Nods, and lays the matter out with one hand.
  plain: {
    seconds: 2.4,
    tempo: 1.3,
    bearing: [
      { head: [-4, 0, 3], chest: [0, -4, 0] },
      { head: [7, 0, -2], chest: [3, 3, 0] },
    ],
    hand: [
      [0.2, -0.15, 0.7],
      [0.6, -0.38, 0.6],
    ],
  },
  // Bounces, with arms flung wide.
  glad: {
    seconds: 2.2,
    tempo: 2.2,
    bearing: [
      { shift: [0, -0.1, 0], chest: [-4, 0, 4], head: [-6, 0, 8], eyes: [0, -0.45, 0] },
      { lift: [0, 0.09, 0], chest: [-9, 0, -4], head: [-12, 0, -8], eyes: [0, -0.45, 0] },
    ],
    hand: [
      [0.8, 0.15, 0.4],
      [0.72, 0.62, 0.28],
    ],
    otherHand: [
      [-0.8, 0.15, 0.4],
      [-0.72, 0.62, 0.28],
    ],
  },
  // Leans in and shakes a fist, with the other on the hip.
  cross: {
    seconds: 2.2,
    tempo: 3.4,
    bearing: [
      { shift: [0, -0.05, 0.1], chest: [14, -10, 0], head: [-6, 19, 0], eyes: [0.1, -0.5, 0] },
      { shift: [0, -0.08, 0.13], chest: [19, -10, 0], head: [-8, 1, 0], eyes: [0.1, -0.5, 0] },
    ],
    hand: [
      [0.4, 0.62, 0.5],
      [0.3, 0.3, 0.85],
    ],
    otherHand: [ON_HIP, ON_HIP],
  },
  // Shrinks, wrings the hands and looks about, wide-eyed.
  worried: {
    seconds: 2.8,
    tempo: 1.7,
    bearing: [
      { shift: [0.04, -0.13, -0.08], chest: [9, 0, 0], head: [-4, 24, 0], eyes: [0, 0.3, 0] },
      { shift: [-0.04, -0.13, -0.08], chest: [9, 0, 0], head: [-4, -24, 0], eyes: [0, 0.3, 0] },
    ],
    hand: [
      [-0.34, -0.02, 0.62],
      [-0.3, -0.16, 0.66],
    ],
    otherHand: [
      [0.3, -0.16, 0.66],
      [0.34, -0.02, 0.62],
    ],
  },
  // Yawns behind a hand, and droops.
  sleepy: {
    seconds: 3.4,
    tempo: 0.36,
    bearing: [
      { chest: [-12, 0, 0], head: [-18, 0, -6], squash: [-0.02, 0.04, -0.02], eyes: [0, -0.85, 0] },
      { shift: [0, -0.07, 0], chest: [10, 0, 5], head: [17, 0, 13], eyes: [0, -0.6, 0] },
    ],
    hand: [
      [-0.3, 0.42, 0.62],
      [0.15, -0.85, 0.3],
    ],
  },
  // Sidles up, and speaks from behind a hand.
  sly: {
    seconds: 2.8,
    tempo: 0.7,
    bearing: [
      { shift: [-0.14, -0.07, 0.08], chest: [8, 0, 15], head: [0, 20, 5], eyes: [0, -0.55, 0] },
      { shift: [-0.17, -0.09, 0.14], chest: [12, 0, 18], head: [-4, -8, 8], eyes: [0, -0.55, 0] },
    ],
    hand: [
      [-0.08, 0.36, 0.58],
      [-0.12, 0.4, 0.62],
    ],
  },
};
