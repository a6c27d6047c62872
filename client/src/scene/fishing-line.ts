// The hero's line and float: thrown out, bobbing, pulled under, and drawn in with the catch.

import { MathUtils, Vector3 } from 'three';
import type { Angling } from '../generated/Angling';
import type { Troupe } from './actors/troupe';
import type { Handle } from './effects/effects';
import type { Venue } from './venue';

const CAST = { seconds: 0.55, height: 1.6 };
const LANDING_SECONDS = 0.6;
/** How far below the surface the float rides, how far it swings, and how fast in radians a second. */
const RIDING = {
  calm: { depth: 0, swing: 0.04, rate: 2.4 },
  bitten: { depth: 0.2, swing: 0.2, rate: 21 },
};

export class FishingLine {
  private readonly tip = new Vector3();
  private readonly water = new Vector3();
  private readonly float = new Vector3();
  private riding = RIDING.calm;
  private shown: Handle | undefined;
  private splash: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly venue: Venue,
    private readonly troupe: Troupe,
  ) {}

  follow(news: Angling): void {
    const { bite, landed } = this.venue.pack.cues.people ?? {};
    if (news === 'bite') {
      this.riding = RIDING.bitten;
      this.stir(bite);
      return;
    }
    this.shown?.stop();
    clearTimeout(this.splash);
    if (typeof news !== 'object') return;
    if ('cast' in news) this.cast(...news.cast);
    else if (landed) this.land(landed);
  }

  private cast(x: number, z: number): void {
    const { pack, effects, surfaceAt } = this.venue;
    const visual = pack.cues.people?.float;
    if (!visual) return;
    this.water.set(x, surfaceAt(x, z), z);
    this.riding = RIDING.calm;
    this.shown = effects.tether(visual, (age) => this.floatAt(age), this.tip);
    this.splash = setTimeout(() => this.stir(visual), CAST.seconds * 1000);
  }

  private land(visual: string): void {
    const { hero } = this.troupe;
    this.stir(visual);
    if (hero) this.venue.effects.missile(visual, this.water.clone(), hero.chest, LANDING_SECONDS);
  }

  private stir(visual: string | null | undefined): void {
    if (visual) this.venue.effects.release(visual, this.water);
  }

  private floatAt(age: number): Vector3 {
    const { tip, water, float, riding } = this;
    const { hero } = this.troupe;
    if (hero) tip.copy(hero.hand());
    water.y = this.venue.surfaceAt(water.x, water.z);
    const flown = MathUtils.clamp(age / CAST.seconds, 0, 1);
    float.lerpVectors(tip, water, flown);
    float.y +=
      CAST.height * Math.sin(Math.PI * flown) + riding.swing * Math.sin(age * riding.rate) - riding.depth;
    return float;
  }
}
