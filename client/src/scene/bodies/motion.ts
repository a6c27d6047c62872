// What a figure is doing, as clocks and eased shares that a plan can move its body by.
import { MathUtils } from 'three';
import type { Gait } from './gait';

const BRISK_RESPONSE = 9;
/** A body is slow to settle, so that a bird does not land between two blows. */
const SETTLING_RESPONSE = 2.5;
const RESTLESS_SECONDS = 1.2;
const WIDEST_SWERVE = 2.2;

export interface Conduct {
  aloft: boolean;
  dormant: boolean;
  crouched: boolean;
  floored: boolean;
  petrified: boolean;
}

/** Every share runs from 0 to 1. */
export class Motion {
  /** Flying high above the ground. */
  aloft = 0;
  /** Passing for scenery. */
  dormant = 0;
  crouched = 0;
  /** Knocked off its feet, but alive. */
  floored = 0;
  petrified = 0;
  /** Acting out a gesture. */
  busy = 0;
  /** Travelling, busy or aloft, now or a moment ago. */
  roused = 0;
  /** Falls to 0 as a dying body reaches the ground. */
  life = 1;
  /** Not a share: the radians through which it has lately turned left, and a long body has yet to follow. */
  swerve = 0;
  private heading: number | undefined;
  private sinceStir = RESTLESS_SECONDS;

  /** `time` is in seconds, and stops while the body is dead, dormant or petrified. */
  constructor(
    readonly gait: Gait,
    public time: number,
  ) {}

  /** `heading` is in radians. */
  steer(dt: number, heading: number): void {
    // A figure is posed once before it is placed, and being placed is no turn.
    if (dt === 0) return;
    const turned =
      MathUtils.euclideanModulo(heading - (this.heading ?? heading) + Math.PI, Math.PI * 2) - Math.PI;
    const swerve = MathUtils.clamp(this.swerve + turned, -WIDEST_SWERVE, WIDEST_SWERVE);
    this.swerve = MathUtils.damp(swerve, 0, SETTLING_RESPONSE, dt);
    this.heading = heading;
  }

  advance(dt: number, conduct: Conduct, busy: boolean, life: number): void {
    const { aloft, dormant, crouched, floored, petrified } = conduct;
    if (life === 1 && !dormant && !petrified) this.time += dt;
    this.life = life;
    this.aloft = MathUtils.damp(this.aloft, Number(aloft), BRISK_RESPONSE, dt);
    this.dormant = MathUtils.damp(this.dormant, Number(dormant), BRISK_RESPONSE, dt);
    this.crouched = MathUtils.damp(this.crouched, Number(crouched), BRISK_RESPONSE, dt);
    this.floored = MathUtils.damp(this.floored, Number(floored), BRISK_RESPONSE, dt);
    this.petrified = MathUtils.damp(this.petrified, Number(petrified), BRISK_RESPONSE, dt);
    this.busy = MathUtils.damp(this.busy, Number(busy), BRISK_RESPONSE, dt);
    this.sinceStir = aloft || busy || this.gait.effort > 0.5 ? 0 : this.sinceStir + dt;
    const roused = this.sinceStir < RESTLESS_SECONDS;
    this.roused = MathUtils.damp(
      this.roused,
      Number(roused),
      roused ? BRISK_RESPONSE : SETTLING_RESPONSE,
      dt,
    );
  }
}
