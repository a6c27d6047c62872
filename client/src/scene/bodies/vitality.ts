// What befalls a body: appearing, being hit, and dying.
import { arch, easeOut, overshoot, through } from './easing';
import { add, blend, type Key, type Pose } from './pose';
import type { Repertoire } from './rig';

const APPEAR_SECONDS = 0.4;
const FLASH_SECONDS = 0.12;
/** Short of pure white, so that a body under many blows keeps its shape. */
const FLASH_STRENGTH = 0.65;
const RECOIL_SECONDS = 0.05;
const REBOUND_SECONDS = 0.3;

/** From the killing blow to hitting the ground. A slow death takes twice as long throughout. */
export const FALL_SECONDS = 0.55;
const BOUNCE_SECONDS = 0.22;
const FADE_FROM = 1.4;
const FADE_SECONDS = 0.6;

const BOUNCE: Key = { lift: [0, 0.1, 0], head: [10, 0, 0], tail: [0, 20, 0] };

/** A body fades away after its fall, unless the death is `lasting`: then it lies there until revived. */
export type Death = 'quick' | 'slow' | 'lasting';

export class Vitality {
  private age = 0;
  private sinceHit = Number.POSITIVE_INFINITY;
  private peakFlash = 0;
  private dying = 0;
  /** How fast death plays out; 0 while alive. */
  private pace = 0;
  private remains = false;

  get dead(): boolean {
    return this.pace > 0;
  }

  /** From 1, alive, to 0, on the ground. */
  get life(): number {
    return 1 - through(this.dying, 0, FALL_SECONDS);
  }

  get flash(): number {
    return this.peakFlash * (1 - through(this.sinceHit, 0, FLASH_SECONDS) ** 2);
  }

  /** From 0, solid, to 1, gone. */
  get fade(): number {
    return Math.max(
      1 - through(this.age, 0, APPEAR_SECONDS / 2),
      this.remains ? 0 : through(this.dying, FADE_FROM, FADE_SECONDS),
    );
  }

  /** Whether it is alive, has wholly appeared, and is over its last blow. */
  get isSteady(): boolean {
    return !this.dead && this.age >= APPEAR_SECONDS && this.sinceHit >= REBOUND_SECONDS + RECOIL_SECONDS;
  }

  get size(): number {
    return 0.5 + 0.5 * overshoot(through(this.age, 0, APPEAR_SECONDS));
  }

  hit(brightness = 1): void {
    // A scratch must not put out the flash of a heavy blow.
    this.peakFlash = Math.max(this.flash, FLASH_STRENGTH * brightness);
    this.sinceHit = 0;
  }

  die(death: Death): void {
    if (this.dead) return;
    this.pace = death === 'slow' ? 0.5 : 1;
    this.remains = death === 'lasting';
    this.hit();
  }

  revive(): void {
    if (!this.dead) return;
    this.pace = 0;
    this.dying = 0;
    this.age = 0;
  }

  advance(dt: number): void {
    this.age += dt;
    this.sinceHit += dt;
    this.dying += dt * this.pace;
  }

  /** `give` is how far a blow rocks this body, from 0 to 1. */
  shape(pose: Pose, { flinch, fallen }: Repertoire, give: number): void {
    const rebound = overshoot(through(this.sinceHit, RECOIL_SECONDS, REBOUND_SECONDS) ** 1.5);
    add(pose, flinch, (easeOut(through(this.sinceHit, 0, RECOIL_SECONDS)) - rebound) * give);
    if (!this.dead) return;
    const falling = through(this.dying, 0, FALL_SECONDS);
    add(pose, flinch, arch(falling));
    blend(pose, fallen, falling ** 3);
    add(pose, BOUNCE, arch(through(this.dying, FALL_SECONDS, BOUNCE_SECONDS)));
  }
}
