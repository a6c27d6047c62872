// The visuals that events play once: where their acts reach, and here and there over what the ruler sees.

import { MathUtils } from 'three';
import { fog, holdings, type Point } from '../../../state/stronghold';
import { isExplored } from '../../../ui/stronghold/minimap/fog-cells';
import type { Effects } from '../../effects/effects';
import type { Lookout } from '../lookout';
import { DISTANCES } from '../vantage';
import type { Portent } from './portents';

/** Of one act, those nearest the middle of the picture. */
const MOST_TOUCHES = 24;
/** Visuals are written for a hero, and enlarged by this much, or by the radius of the building that they touch. */
const TOUCH_SIZE = 2.2;
/** From the camera's opening distance. */
const STREWN_SIZE = 1.8;
/** Over all events together. */
const STREWN_PER_SECOND = 4;
/** Stepping across and down by these shares fills the picture evenly, with no pattern to the eye. */
const STEPS = [0.7548777, 0.5698403] as const;
const TRIES = 6;

export class Showers {
  private due = 0;
  private tried = 0;
  private strewn = 0;

  constructor(
    private readonly lookout: Lookout,
    private readonly effects: Effects,
  ) {}

  touch(visual: string, spots: readonly Point[]): void {
    const { focus, venue } = this.lookout;
    const away = ([x, z]: Point) => Math.hypot(x - focus.x, z - focus.z);
    for (const [x, z] of spots.toSorted((a, b) => away(a) - away(b)).slice(0, MOST_TOUCHES)) {
      const holding = holdings.peek().find(({ at }) => Math.hypot(at[0] - x, at[1] - z) < 1);
      const radius = venue.pack.buildings[holding?.building ?? '']?.radius ?? 0;
      this.play(visual, [x, z], Math.max(TOUCH_SIZE, radius));
    }
  }

  /** Events that overlap take turns. */
  strew(dt: number, portents: readonly Portent[]): void {
    const visuals = portents.flatMap(({ look, isFading }) => (look.strewn && !isFading ? look.strewn : []));
    const size = STREWN_SIZE * (this.lookout.distance / DISTANCES.opening) ** 0.6;
    for (this.due += dt * STREWN_PER_SECOND; this.due >= 1; this.due--) {
      const visual = visuals[this.strewn++ % visuals.length];
      const spot = visual && this.findSpot();
      if (spot) this.play(visual, spot, size * MathUtils.randFloat(0.85, 1.15));
    }
  }

  private findSpot(): Point | undefined {
    const { lens } = this.lookout;
    const known = fog.peek();
    for (let left = TRIES; left > 0; left--) {
      const step = ++this.tried;
      const spot = lens.levelAt(((step * STEPS[0]) % 1) * lens.width, ((step * STEPS[1]) % 1) * lens.height);
      if (known && isExplored(known, spot)) return spot;
    }
    return undefined;
  }

  private play(visual: string, [x, z]: Point, size: number): void {
    this.effects.release(visual, { x, y: this.lookout.venue.surfaceAt(x, z), z }, size);
  }
}
