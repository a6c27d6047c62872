// How far a body has come into the world, by its stance: how high or deep it is, how large, and how solid.

import { MathUtils } from 'three';
import type { Entrance } from '../../generated/Entrance';
import type { Stance } from '../../generated/Stance';

const { smoothstep } = MathUtils;

/** As long as the server lets a creature arrive or leave. */
const PASSAGE_SECONDS = 2;
/** A creature that can be struck must not lag far behind its stance. */
const HIDING_SECONDS = 0.45;
const CLIMBING_SECONDS = 1.2;
const DIVING_SECONDS = 0.35;
/** High enough to be out of reach, and low enough to stay in the picture. */
export const ALOFT_HEIGHT = 4.2;
/** The share of that from which a bird dives. Its wind-up is a warning, and must be seen. */
const TOWERING = 0.55;
const SKY_HEIGHT = 11;
const DRIFT_HEIGHT = 0.5;
/** In heights of the body, so that horns and raised arms go under too. */
const DEPTH = 1.1;
/** Short of pure white, so that a body keeps its shape as it dissolves. */
const BRIGHTEST = 0.7;
const DEN_SIZE = 0.45;
/** The share of its going after which a body that does not dissolve starts to fade as well. */
const FADES_FROM: Record<Entrance, number> = { light: 0.15, sky: 0.55, den: 0.75, ground: 0.85, water: 0.7 };

function approach(value: number, goal: number, step: number): number {
  return value + MathUtils.clamp(goal - value, -step, step);
}

/** Whether a change of stance takes a body through its entrance. */
export function passes(from: Stance, to: Stance): boolean {
  const isAway = (stance: Stance) => stance === 'buried' || stance === 'leaving';
  return isAway(from) !== isAway(to);
}

export class Presence {
  /** Holds it in the air whatever its stance, as a bird climbs before it dives. */
  towers = false;
  /** From 0, here, to 1, gone by its entrance. */
  private away: number;
  private aloft: number;
  /** The stance that it keeps while it arrives or leaves. */
  private held: Stance;

  /** One that comes into sight is already as its stance has it. */
  constructor(
    private readonly entrance: Entrance,
    private readonly height: number,
    stance: Stance,
    /** How it waits for prey, and so how it arrives. */
    private readonly resting: Stance = 'upright',
  ) {
    this.away = Number(stance === 'arriving' || stance === 'buried');
    this.held = stance === 'arriving' ? resting : stance;
    this.aloft = Number(this.held === 'aloft');
  }

  /** Above the ground, or below it if negative. */
  get lift(): number {
    const gone = smoothstep(this.away, 0, 1);
    const perch = smoothstep(this.aloft, 0, 1) * ALOFT_HEIGHT;
    if (this.entrance === 'sky') return perch + this.away ** 2 * SKY_HEIGHT;
    if (this.entrance === 'light') return perch + gone * DRIFT_HEIGHT;
    // One that is aloft has nothing to sink into, and fades where it hangs.
    return perch - gone * this.height * DEPTH * this.size * (1 - this.aloft);
  }

  get size(): number {
    return this.entrance === 'den' ? MathUtils.lerp(1, DEN_SIZE, smoothstep(this.away, 0.1, 1)) : 1;
  }

  /** From 0, solid, to 1, unseen. */
  get veil(): number {
    return smoothstep(this.away, FADES_FROM[this.entrance] * (1 - this.aloft), 1);
  }

  /** How far it has turned to light. */
  get glare(): number {
    return this.entrance === 'light' ? BRIGHTEST * smoothstep(this.away, 0, 0.7) : 0;
  }

  /** How much of its light and shade it casts. */
  get substance(): number {
    return 1 - smoothstep(this.away, 0.2, 1);
  }

  get isFlying(): boolean {
    return this.aloft > 0 || (this.entrance === 'sky' && this.away > 0);
  }

  get isDormant(): boolean {
    return this.held === 'dormant';
  }

  /** Whether it has gone into the ground or the water, rather than the air. */
  get isBelow(): boolean {
    return this.held === 'buried' && this.entrance !== 'light' && this.entrance !== 'sky';
  }

  /** From 0 to 1: how far it has dug itself in. */
  get burial(): number {
    return this.isBelow ? smoothstep(this.away, 0, 1) : 0;
  }

  /** One that leaves from hiding does not come out to do so. */
  advance(dt: number, stance: Stance): void {
    if (stance !== 'leaving') this.held = stance === 'arriving' ? this.resting : stance;
    const isPassing = stance === 'arriving' || stance === 'leaving';
    const isAway = stance === 'leaving' || stance === 'buried';
    const perch = this.towers ? TOWERING : Number(this.held === 'aloft');
    this.away = approach(this.away, Number(isAway), dt / (isPassing ? PASSAGE_SECONDS : HIDING_SECONDS));
    this.aloft = approach(this.aloft, perch, dt / (perch > 0 ? CLIMBING_SECONDS : DIVING_SECONDS));
  }
}
