// One person at a chore: rounds of poses with rests between them, and how the tools are carried meanwhile.
import { MathUtils } from 'three';
import type { Chore } from '../../generated/Chore';
import { easeBoth } from './easing';
import { blend, createPose, fadeTowards, type Key, type Pose } from './pose';
import { lengthOf, loopOf, play, type Step } from './timeline';

/** About how long someone works before a rest, so that a short round is repeated a few times first. */
const SPELL_SECONDS = 5;
/** The shortest rest, as a share of the longest. */
const SHORTEST_REST = 0.35;
/** No two people work at quite the same pace. */
const PACES = { slowest: 0.93, fastest: 1.07 };
const TAKING_UP_SECONDS = 0.5;
const DROPPING_SECONDS = 0.25;
const SHUT = -0.7;
const NO_KEY: Key = {};

/** `halted` is standing at the work, but turned from it. */
export type Activity = 'working' | 'halted' | 'walking';

const working = createPose();

export class Labour {
  private readonly steps: readonly Step[];
  private readonly carrying: Key;
  private readonly length: number;
  private readonly beatAt: number;
  private readonly pace: number;
  /** Into the round. Past its length, it is resting in the last pose. */
  private time: number;
  private rest = 0;
  private engaged = 0;

  /** `chance` gives numbers from 0 up to 1. */
  constructor(
    readonly chore: Chore,
    private readonly chance: () => number = Math.random,
  ) {
    this.steps = loopOf(chore.poses);
    this.carrying = loopOf(chore.carrying ? [chore.carrying] : [])[0]?.key ?? NO_KEY;
    this.length = lengthOf(this.steps);
    this.beatAt = lengthOf(this.steps.slice(0, chore.beat)) + (this.steps[chore.beat]?.seconds ?? 0);
    this.pace = MathUtils.lerp(PACES.slowest, PACES.fastest, chance());
    this.time = chance() * this.length;
  }

  /** From 0 to 1: how far the body is given over to its poses. */
  get engagement(): number {
    return this.length > 0 ? easeBoth(this.engaged) : 0;
  }

  /** Whether it is done with the eyes shut. */
  get isBlind(): boolean {
    return (this.steps.at(-1)?.key.eyes?.[1] ?? 0) < SHUT;
  }

  /** For someone who was at work before they were seen. */
  plungeIn(): void {
    this.engaged = 1;
  }

  /** Returns whether the work reached its beat. */
  advance(dt: number, activity: Activity): boolean {
    const keepsPose = activity === 'working' || (activity === 'halted' && this.chore.seated);
    const step = keepsPose ? dt / TAKING_UP_SECONDS : -dt / DROPPING_SECONDS;
    this.engaged = MathUtils.clamp(this.engaged + step, 0, 1);
    if (!keepsPose || this.length === 0) return false;
    const before = this.time;
    this.time += dt * this.pace;
    if (activity === 'halted') {
      // Someone seated finishes the round, and waits in its last pose.
      this.time = Math.min(this.time, this.length + this.rest);
      return false;
    }
    const isDue = before < this.beatAt && this.time >= this.beatAt;
    if (this.time > this.length + this.rest) {
      this.time = (this.time - this.length - this.rest) % this.length;
      this.rest = this.chooseRest();
    }
    return isDue && this.engaged === 1;
  }

  shape(pose: Pose): void {
    const { engagement, steps } = this;
    if (engagement === 0) return;
    fadeTowards(working, pose, 1);
    play(working, steps.at(-1)?.key ?? NO_KEY, steps, this.time);
    fadeTowards(pose, working, engagement);
  }

  /** Holds the tools whenever they are not in use. */
  carry(pose: Pose): void {
    blend(pose, this.carrying, 1 - this.engagement);
  }

  private chooseRest(): number {
    const rests = this.chance() < this.length / SPELL_SECONDS;
    return rests ? this.chore.rest * MathUtils.lerp(SHORTEST_REST, 1, this.chance()) : 0;
  }
}
