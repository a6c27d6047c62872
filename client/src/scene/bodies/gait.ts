// Steps in time with the ground covered, so that a planted foot stays where it was put.
import { MathUtils, Vector3 } from 'three';
import { easeBoth } from './easing';
import { END_OF, type Pose } from './pose';
import type { Limb, Rig } from './rig';

const GRAVITY = 9.8;
/** In leg lengths: a stride at a crawl, and what each unit of Froude number adds to it. */
const SHORTEST_STRIDE = 1.1;
const STRIDE_PER_FROUDE = 1.15;
/** How far a planted foot can travel under the body, in leg lengths. */
const WIDEST_SWEEP = 1;
const LONGEST_STANCE = 0.6;
/** The Froude numbers between which a walk turns into a run. */
const WALKING = 0.7;
const RUNNING = 1.5;
/** Someone with nowhere to be keeps walking at this much more. */
const STROLLING = 0.45;
const STANDING_SPEED = 0.05;
const RESPONSE = 16;
const TOE_DOWN_DEGREES = 50;

const footfall = new Vector3();

export class Gait {
  /** How far through a stride, from 0 to 1. */
  phase = 0;
  /** From 0, standing, to 1, under way. */
  effort = 0;
  /** From 0, a walk, to 1, a run. */
  haste = 0;
  private froude = 0;
  private sweep = 0;
  private stance = LONGEST_STANCE;
  private readonly legs: Limb[];

  /** `legLength` is in world units. */
  constructor(
    rig: Rig,
    private readonly legLength: number,
  ) {
    this.legs = rig.bones.filter((bone) => 'points' in bone);
  }

  /** A negative speed walks backwards. */
  advance(dt: number, speed: number, strolls = false): void {
    const moving = Math.abs(speed) > STANDING_SPEED;
    this.effort = MathUtils.damp(this.effort, moving ? 1 : 0, RESPONSE, dt);
    if (!moving) return;
    this.froude = MathUtils.damp(
      this.froude,
      Math.abs(speed) / Math.sqrt(GRAVITY * this.legLength),
      RESPONSE,
      dt,
    );
    const stride = SHORTEST_STRIDE + STRIDE_PER_FROUDE * this.froude;
    this.haste = MathUtils.smoothstep(this.froude - (strolls ? STROLLING : 0), WALKING, RUNNING);
    this.stance = Math.min(LONGEST_STANCE, WIDEST_SWEEP / stride);
    this.sweep = this.stance * stride;
    this.phase = MathUtils.euclideanModulo(this.phase + (speed * dt) / (stride * this.legLength), 1);
  }

  /** A wave in time with the stride, which fades as the body stops. It crests at phase `crest`. */
  wave(perStride: number, crest = 0): number {
    return Math.cos((this.phase - crest) * perStride * Math.PI * 2) * this.effort;
  }

  /** Where the foot that steps at `step` is, in leg lengths. Returns how far through its swing it is. */
  tread(step: number, out: Vector3): number {
    const { stance, sweep, haste } = this;
    const since = MathUtils.euclideanModulo(this.phase - step + stance / 2, 1);
    const swing = Math.max(0, (since - stance) / (1 - stance));
    const ahead = since < stance ? 0.5 - since / stance : easeBoth(swing) - 0.5;
    // A running foot trails behind and reaches ahead before it lands.
    const fling = -Math.sin(swing * Math.PI * 2) * 0.22 * haste;
    out.set(0, Math.sin(swing * Math.PI) * MathUtils.lerp(0.16, 0.36, haste), ahead * sweep + fling);
    return swing;
  }

  /** Takes the feet over from whatever else the pose asks of them. Each is under its hip at its own step. */
  placeFeet(pose: Pose): void {
    const { effort, haste } = this;
    for (const { name, steps } of this.legs) {
      if (!steps) continue;
      const swing = this.tread(MathUtils.lerp(steps.walking, steps.running, haste), footfall);
      pose[name].lerp(footfall, effort);
      const toe = Math.sin(swing * Math.PI) * (1.4 - 2 * swing) * TOE_DOWN_DEGREES;
      pose[END_OF[name]].multiplyScalar(1 - effort).x += toe * effort * (0.5 + haste);
    }
  }
}
