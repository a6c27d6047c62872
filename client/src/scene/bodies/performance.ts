// One playing of a timeline: prepare, strike, perhaps pulse, and recover.
import { easeBoth, through } from './easing';
import { blend, type Key, type Pose } from './pose';
import { lengthOf, play, type Timeline } from './timeline';

export const STRIKE_SECONDS = 0.3;
export const RECOVER_SECONDS = 0.75;
/** The share of a wind-up, at its end, that trembles. */
const TREMBLING_SHARE = 0.45;
/** A wind-up that is neither struck nor cancelled is dropped this long after its end. */
const PATIENCE_SECONDS = 1.5;
const TREMOR_RATE = 52;
const NO_KEY: Key = {};

export type Beat = 'prepare' | 'strike' | 'pulse' | 'recover' | 'done';

export class Performance {
  private elapsed = 0;
  private struck = false;
  private readonly preparing: number;
  private readonly striking: number;
  private readonly round: number;
  /** All the rounds of pulses together. */
  private readonly pulsing: number;
  private readonly prepared: Key;
  private readonly landed: Key;
  private readonly ended: Key;

  /** A timeline that pulses does so until about `lasts` seconds after it strikes, in whole rounds. */
  constructor(
    readonly timeline: Timeline,
    private readonly windUp: number,
    lasts = 0,
  ) {
    const { prepare, strike, pulse } = timeline;
    this.preparing = lengthOf(prepare);
    this.striking = lengthOf(strike);
    this.round = lengthOf(pulse);
    const rounds = this.round > 0 ? Math.max(1, Math.round((lasts - this.striking) / this.round)) : 0;
    this.pulsing = rounds * this.round;
    this.prepared = prepare.at(-1)?.key ?? NO_KEY;
    this.landed = strike.at(-1)?.key ?? this.prepared;
    this.ended = pulse.at(-1)?.key ?? this.landed;
  }

  get beat(): Beat {
    const { elapsed, striking, pulsing } = this;
    if (!this.struck) return elapsed < this.windUp + PATIENCE_SECONDS ? 'prepare' : 'done';
    if (elapsed < striking) return 'strike';
    if (elapsed < striking + pulsing) return 'pulse';
    return elapsed < striking + pulsing + this.timeline.recover ? 'recover' : 'done';
  }

  /** From 0 to 1, as the blow draws near. */
  get tremor(): number {
    if (this.struck || !this.timeline.trembles) return 0;
    return through(this.elapsed, this.windUp * (1 - TREMBLING_SHARE), this.windUp * TREMBLING_SHARE);
  }

  strike(): void {
    this.struck = true;
    this.elapsed = 0;
  }

  advance(dt: number): void {
    this.elapsed += dt;
  }

  shape(pose: Pose): void {
    const { timeline, round, pulsing } = this;
    const sinceBlow = this.elapsed - this.striking;
    if (!this.struck) this.shapeWindUp(pose);
    else if (sinceBlow < 0) play(pose, this.prepared, timeline.strike, this.elapsed);
    else if (sinceBlow < pulsing)
      play(pose, sinceBlow < round ? this.landed : this.ended, timeline.pulse, sinceBlow % round);
    else blend(pose, this.ended, 1 - easeBoth(through(sinceBlow, pulsing, timeline.recover)));
  }

  private shapeWindUp(pose: Pose): void {
    play(pose, NO_KEY, this.timeline.prepare, through(this.elapsed, 0, this.windUp) * this.preparing);
    const shiver = Math.sin(this.elapsed * TREMOR_RATE) * this.tremor;
    pose.shift.x += shiver * 0.035;
    pose.trunk.z += shiver * 2;
    pose.head.z -= shiver * 3;
  }
}
