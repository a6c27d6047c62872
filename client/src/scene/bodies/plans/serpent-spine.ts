// How a serpent's spine lies: reared, winding, leaning into a pose, or slack in death.
import { MathUtils, Vector3 } from 'three';
import type { Serpent } from '../../../generated/Serpent';
import type { Motion } from '../motion';
import type { Pose } from '../pose';
import { Chain, type Link } from './chain';

const UPRIGHT = 90;
/** Degrees: how far past upright a reared body leans, and how far its neck then hooks forward. */
const ARCH = 10;
const HOOK = 88;
/** The share of the length over which it leaves the ground. */
const RISE_SPAN = 0.26;
/** Waves along the whole body, and their width in degrees at rest and under way. */
const WAVES = 1.35;
const RESTING_WAVE = 42;
const TRAVELLING_WAVE = 48;
const FLYING_WAVES = 1.8;
const FLYING_WAVE = 40;
/** Radians a second. Whatever is not lying on the ground never stops moving. */
const LYING_RATE = 0.7;
const AFLOAT_RATE = 2.4;
/** How much of its rearing it gives up to travel. */
const TRAVELLING_DIP = 0.22;
/** A body that does not rear bends by this share of a pose. */
const STIFF_SHARE = 0.4;
/** One with arms keeps more of its height. */
const ARMED_SHARE = 0.6;
/** Degrees: how far a dead body curves, and rolls on land and in water. */
const DEAD_CURVE = 110;
const ON_ITS_SIDE = 75;
const BELLY_UP = 160;
const SIDEWAYS_CURL = 0.14;
/** How deep a root is set, so that no slope shows its end. */
const ROOT_DEPTH = 0.2;
const { lerp, smoothstep } = MathUtils;
const TURN = Math.PI * 2;

const origin = new Vector3();

/** Runs from the tail to the neck. */
export class Spine {
  readonly chain: Chain;
  /** The link that stays over the place where the body stands. */
  private readonly pivot: Link;
  /** Where along it the part that gestures begins. */
  private readonly waist: number;
  private readonly suppleness: number;
  private readonly deathRoll: number;

  constructor(
    private readonly plan: Serpent,
    private readonly legLength: number,
  ) {
    const rears = plan.rooted ? 1 : plan.rears;
    this.chain = new Chain(plan.segments, plan.length, (along) => girthAt(plan, along));
    this.waist = Math.min(1 - rears, 0.6);
    this.pivot = this.chain.nearest(Math.min(1 - rears / 2, 0.7));
    this.suppleness = plan.arm_length ? ARMED_SHARE : lerp(STIFF_SHARE, 1, Math.min(1, rears * 3));
    const roll = plan.hover < 0 ? BELLY_UP : ON_ITS_SIDE;
    this.deathRoll = plan.rooted ? 0 : roll;
    for (const link of this.chain.links) link.pitch = this.carriage(link.along, 1);
    this.settle(1, 0);
  }

  bend(pose: Pose, motion: Motion): void {
    const { plan, waist, suppleness } = this;
    const slack = (1 - motion.life) ** 2;
    const vigour = 1 - slack;
    const dip = plan.arm_length ? 0 : TRAVELLING_DIP * motion.gait.effort;
    for (const link of this.chain.links) {
      const { along } = link;
      const trunk = smoothstep(along, waist - 0.15, waist + 0.3) * suppleness;
      const neck = smoothstep(along, lerp(waist, 1, 0.4), 1) * suppleness;
      const tail = plan.rooted ? 0 : (1 - along) ** 2;
      link.pitch = this.carriage(along, vigour * (1 - dip)) + pose.trunk.x * trunk + pose.chest.x * neck;
      link.veer = this.wave(along, motion) + pose.trunk.y * trunk + pose.chest.y * neck + pose.tail.y * tail;
      link.pitch += this.billow(along, motion.time) * vigour;
      link.veer += this.twist(along, motion) * vigour;
      link.veer += DEAD_CURVE * (plan.rooted ? along : along - 0.5) * plan.winding * slack;
    }
    this.settle(vigour, this.deathRoll * slack);
    if (plan.rooted) return;
    for (const { at } of this.chain.links) {
      at.x += pose.shift.x * this.legLength;
      at.z += pose.shift.z * this.legLength;
    }
  }

  /** The pitch of a link with no pose on it. `raised` is 0 for a body lying flat. */
  private carriage(along: number, raised: number): number {
    const { rooted, rears, curl, arm_length } = this.plan;
    if (rooted) {
      const standing =
        -UPRIGHT - ARCH * Math.sin(along * Math.PI) + curl * smoothstep(along, 0.45, 1.25) * 1.3;
      return lerp(-UPRIGHT * (1 - smoothstep(along, 0, 0.35)), standing, raised);
    }
    const tail = curl * Math.max(0, 1 - along / 0.35) ** 1.5;
    if (rears === 0) return tail * raised;
    const rise = smoothstep(along, 1 - rears - RISE_SPAN / 2, 1 - rears + RISE_SPAN / 2);
    // One with arms holds its shoulders square.
    const hook = smoothstep(along, 1 - rears * 0.5, 1) * (arm_length ? ARCH : HOOK);
    return (tail + hook - rise * (UPRIGHT + ARCH)) * raised;
  }

  /** Waves run from head to tail, in time with the ground covered. */
  private wave(along: number, { gait, time }: Motion): number {
    const { rooted, hover, winding } = this.plan;
    const phase = along * TURN * WAVES * Math.min(1, 0.3 + winding);
    const resting =
      Math.sin(phase + time * (rooted || hover !== 0 ? AFLOAT_RATE : LYING_RATE)) * RESTING_WAVE;
    const travelling = Math.sin(phase + gait.phase * TURN) * TRAVELLING_WAVE;
    const freedom = rooted ? smoothstep(along, 0, 0.4) * 0.6 : steadying(along);
    return lerp(resting, travelling, gait.effort) * winding * freedom;
  }

  /** A tail lags behind a turn. A rooted tip curls a little aside, so that its hook shows from the front. */
  private twist(along: number, { swerve }: Motion): number {
    const { rooted, curl, winding } = this.plan;
    if (rooted) return curl * SIDEWAYS_CURL * smoothstep(along, 0.4, 0.9);
    const behind = 1 - smoothstep(along, 0, this.pivot.along);
    return -swerve * MathUtils.RAD2DEG * behind * Math.min(1, winding);
  }

  /** A flier also winds up and down. */
  private billow(along: number, time: number): number {
    if (this.plan.hover <= 0) return 0;
    return Math.sin(along * TURN * FLYING_WAVES + time * AFLOAT_RATE) * FLYING_WAVE * steadying(along);
  }

  /** Traces the chain, and sets it on the ground, in the water or in the air. */
  private settle(vigour: number, roll: number): void {
    const { chain, plan, pivot } = this;
    chain.trace(origin.set(0, plan.rooted ? -ROOT_DEPTH : 0, 0), 0, roll);
    if (!plan.rooted) {
      const ground = chain.nearest(plan.hover > 0 ? 0.4 : this.waist - RISE_SPAN);
      const hover = plan.hover > 0 ? plan.hover * vigour : plan.hover;
      origin.set(pivot.at.x, ground.at.y - plan.girth[1] * 0.85 - hover, pivot.at.z);
      for (const { at } of chain.links) at.sub(origin);
    }
    const floor = Math.min(0, plan.hover);
    for (const { at, radius, along } of chain.links) {
      if (!plan.rooted || along > 0.25) at.y = Math.max(at.y, floor + radius * 0.85);
    }
  }
}

/** The head holds its course while the body winds behind it. */
function steadying(along: number): number {
  return 1 - 0.85 * smoothstep(along, 0.45, 1);
}

function girthAt({ girth: [neck, middle, tail] }: Serpent, along: number): number {
  const fromMiddle = Math.abs(along * 2 - 1);
  return lerp(middle, along > 0.5 ? neck : tail, fromMiddle ** 1.4);
}
