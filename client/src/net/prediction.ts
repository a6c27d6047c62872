// Where the hero is ahead of the server: its last word, carried on by the actions still on their way.

import type { Action } from '../generated/Action';
import type { Footing } from '../generated/Footing';
import type { Gait } from '../generated/Gait';
import { TICKS_PER_SECOND } from './clock';
import { Correction } from './correction';
import type { WalkingGround } from './ground';
import type { Pose } from './track';
import { Walker } from './walker';

/** With no word from the server for this long, the hero waits for it. */
const FURTHEST_GUESS_TICKS = 40;
/** Slower than this, the hero is pressed against something and stands. */
const WALKING_SPEED = 0.2;

/** The gait that an action sets, if the client can know it. */
export function gaitOf(action: Action): Gait | undefined {
  if (typeof action === 'string') return undefined;
  if ('walk_to' in action) return { toward: action.walk_to.at };
  if (!('steer' in action)) return undefined;
  const [x, z] = action.steer.direction;
  const length = Math.hypot(x, z);
  return length > 0 ? { heading: [x / length, z / length] } : 'still';
}

const shown: Pose = { x: 0, z: 0, facing: 0, speed: 0 };
const truth: Pose = { x: 0, z: 0, facing: 0, speed: 0 };

/** Every `present` is a moment on the hero's timeline. */
export class Prediction {
  ground: WalkingGround | null = null;
  /** On an empty plane, whatever land is drawn round it. */
  isInTheOpen = false;
  /** The clock's. The faster it runs, the more ticks pass between two words from the server. */
  speed = 1;
  private readonly confirmed = new Walker();
  private confirmedTick = 0;
  private readonly guess = new Walker();
  private pending: { serial: number; tick: number; gait: Gait }[] = [];
  private readonly correction = new Correction();

  /** After a welcome, the server knows nothing of the actions sent before it. */
  restart(tick: number): void {
    this.pending = [];
    this.isInTheOpen = false;
    this.confirmed.gait = 'still';
    this.confirmedTick = tick;
  }

  /** The hero did not walk to where the last frame left it, so there is nothing to ease. */
  land(at: [number, number]): void {
    [this.confirmed.x, this.confirmed.z] = at;
    this.correction.drop();
  }

  /** Notes a gait that has been asked for from `tick` on. */
  expect(serial: number, tick: number, gait: Gait, present: number): void {
    this.poseAt(present, shown);
    this.pending.push({ serial, tick, gait });
    this.ease(present);
  }

  /** Takes in a frame. One without a footing says that the hero carried on. */
  confirm(tick: number, footing: Footing | undefined, present: number): void {
    this.poseAt(present, shown);
    if (footing) {
      this.confirmed.assume(footing);
      this.pending = this.pending.filter(({ serial }) => serial > footing.serial);
    } else {
      for (let passed = this.confirmedTick; passed < tick; passed++) this.confirmed.step(this.underfoot);
    }
    this.confirmedTick = tick;
    this.ease(present);
  }

  /** Leaves `pose.facing` alone unless the hero walks. */
  poseAt(present: number, pose: Pose): void {
    this.replay(present, pose);
    this.correction.addTo(pose, present);
  }

  private get underfoot(): WalkingGround | null {
    return this.isInTheOpen ? null : this.ground;
  }

  private ease(present: number): void {
    this.replay(present, truth);
    this.correction.begin(shown, truth, present);
  }

  private replay(present: number, pose: Pose): void {
    const { guess, pending, confirmedTick } = this;
    const furthest = confirmedTick + FURTHEST_GUESS_TICKS * this.speed;
    const moment = Math.min(Math.max(present, confirmedTick), furthest);
    let applied = 0;
    let shoved = false;
    guess.copy(this.confirmed);
    for (let tick = confirmedTick + 1; tick <= moment + 1; tick++) {
      for (let next = pending[applied]; next && next.tick <= tick; next = pending[++applied]) {
        guess.setGait(next.gait);
      }
      pose.x = guess.x;
      pose.z = guess.z;
      shoved = guess.shoveTicks > 0;
      guess.step(this.underfoot);
    }
    const east = guess.x - pose.x;
    const south = guess.z - pose.z;
    pose.x += east * (moment % 1);
    pose.z += south * (moment % 1);
    pose.speed = shoved || moment < present ? 0 : Math.hypot(east, south) * TICKS_PER_SECOND;
    if (pose.speed > WALKING_SPEED) pose.facing = Math.atan2(east, south);
  }
}
