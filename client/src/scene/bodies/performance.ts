// The three beats of a gesture: prepare, strike and recover.
import type { Gesture } from '../../generated/Gesture';
import { arch, easeBoth, easeOut, through } from './easing';
import { blend, type Pose } from './pose';
import type { Beats } from './rig';

export const STRIKE_SECONDS = 0.3;
export const RECOVER_SECONDS = 0.75;
/** The share of a wind-up, at its end, that trembles. */
const TREMBLING_SHARE = 0.45;
const BRISK_RECOVER_SECONDS = 0.3;
/** A wind-up that is neither struck nor cancelled is dropped this long after its end. */
const PATIENCE_SECONDS = 1.5;
const TREMOR_RATE = 52;

interface Timing {
  /** How long the body takes to get from the prepared pose to the blow. */
  swing: number;
  recover: number;
  trembles: boolean;
}

const BRISK: Timing = { swing: 0.11, recover: BRISK_RECOVER_SECONDS, trembles: false };
const HELD: Timing = { ...BRISK, recover: RECOVER_SECONDS };
const HEAVY: Timing = { swing: 0.13, recover: RECOVER_SECONDS, trembles: true };

const TIMINGS: Record<Gesture, Timing> = {
  slash: BRISK,
  bash: BRISK,
  cast: BRISK,
  throw: BRISK,
  bite: BRISK,
  smash: HELD,
  shout: HELD,
  guard: HELD,
  howl: { ...HEAVY, swing: 0.2 },
  wave: { ...HELD, swing: STRIKE_SECONDS },
  charge: HEAVY,
  stomp: HEAVY,
  leap: { ...HEAVY, swing: STRIKE_SECONDS },
  sweep: { ...HEAVY, swing: 0.2 },
  spin: HEAVY,
};

export type Beat = 'prepare' | 'strike' | 'recover' | 'done';

export class Performance {
  private elapsed = 0;
  private struck = false;
  private readonly timing: Timing;

  constructor(
    readonly gesture: Gesture,
    private readonly windUp: number,
  ) {
    this.timing = TIMINGS[gesture];
  }

  get beat(): Beat {
    if (!this.struck) return this.elapsed < this.windUp + PATIENCE_SECONDS ? 'prepare' : 'done';
    if (this.elapsed < STRIKE_SECONDS) return 'strike';
    return this.elapsed < STRIKE_SECONDS + this.timing.recover ? 'recover' : 'done';
  }

  /** From 0 to 1, as the blow draws near. */
  get tremor(): number {
    if (this.struck || !this.timing.trembles) return 0;
    return through(this.elapsed, this.windUp * (1 - TREMBLING_SHARE), this.windUp * TREMBLING_SHARE);
  }

  strike(): void {
    this.struck = true;
    this.elapsed = 0;
  }

  advance(dt: number): void {
    this.elapsed += dt;
  }

  shape(pose: Pose, beats: Beats): void {
    if (this.struck) this.shapeBlow(pose, beats);
    else this.shapeWindUp(pose, beats);
  }

  private shapeWindUp(pose: Pose, { prepare }: Beats): void {
    blend(pose, prepare, easeOut(through(this.elapsed, 0, this.windUp)));
    const shiver = Math.sin(this.elapsed * TREMOR_RATE) * this.tremor;
    pose.shift.x += shiver * 0.035;
    pose.trunk.z += shiver * 2;
    pose.head.z -= shiver * 3;
  }

  private shapeBlow(pose: Pose, { prepare, swing, strike }: Beats): void {
    const { elapsed, timing } = this;
    const swung = through(elapsed, 0, timing.swing);
    const followThrough = arch(through(elapsed, timing.swing, STRIKE_SECONDS / 2)) * 0.12;
    const held = 1 - easeBoth(through(elapsed, STRIKE_SECONDS, timing.recover));
    blend(pose, prepare, 1 - swung ** 2);
    blend(pose, strike, (swung + followThrough) * held);
    if (swing) blend(pose, swing, arch(swung));
  }
}
