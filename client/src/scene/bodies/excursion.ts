// How a blow carries the whole body away from where it stands, and back. It is only for show.
import type { Gesture } from '../../generated/Gesture';
import { arch, easeBoth, easeOut, through } from './easing';
import { RECOVER_SECONDS, STRIKE_SECONDS } from './performance';

const CHARGE_SHARE = 0.55;
const LONGEST_CHARGE = 7;
/** As shares of the body's height. */
const LEAP_HEIGHT = 0.6;
const HOP_HEIGHT = 0.25;
/** A leap stays where it lands for this long, so that the landing is seen. */
const LINGER_SECONDS = 0.2;

export class Excursion {
  private elapsed = 0;
  private readonly distance: number;

  /** `travel` is the length of a charge's line, or the distance of a leap. */
  constructor(
    private readonly gesture: Gesture,
    travel: number,
    private readonly height: number,
  ) {
    if (gesture === 'charge') this.distance = Math.min(travel * CHARGE_SHARE, LONGEST_CHARGE);
    else this.distance = gesture === 'leap' ? travel : 0;
  }

  get ahead(): number {
    const out = this.gesture === 'leap' ? this.out : easeOut(this.out);
    return this.distance * (out - easeBoth(this.back));
  }

  get above(): number {
    if (this.gesture !== 'leap') return 0;
    return (
      this.height * (arch(this.out) * LEAP_HEIGHT + (this.distance > 0 ? arch(this.back) * HOP_HEIGHT : 0))
    );
  }

  /** In radians. */
  get turn(): number {
    return this.gesture === 'spin' && this.out < 1 ? easeBoth(this.out) * Math.PI * 2 : 0;
  }

  /** Returns how fast the feet must run. A charge flies out, and backs up on foot. */
  advance(dt: number): number {
    const before = this.ahead;
    this.elapsed += dt;
    return this.gesture === 'charge' && this.back > 0 && dt > 0 ? Math.min(0, this.ahead - before) / dt : 0;
  }

  private get out(): number {
    return through(this.elapsed, 0, STRIKE_SECONDS);
  }

  private get back(): number {
    const linger = this.gesture === 'leap' ? LINGER_SECONDS : 0;
    return through(this.elapsed, STRIKE_SECONDS + linger, RECOVER_SECONDS - linger);
  }
}
