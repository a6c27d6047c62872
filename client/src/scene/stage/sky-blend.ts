// The sky where the hero stands: the island's own, giving way by degrees to those of places nearby.

import { MathUtils } from 'three';
import type { Pack } from '../../generated/Pack';
import type { Sky } from '../../generated/Sky';
import { SkyCycle } from './sky-cycle';
import { blend, lookOf, type SkyLook } from './sky-look';

/** A place's sky is whole within this share of its radius. */
const HEART = 0.6;

/** A place with a sky of its own. */
export interface LocalSky {
  readonly sky: Sky;
  readonly centre: readonly [number, number];
  readonly radius: number;
}

export class SkyBlend {
  readonly look: SkyLook;
  private readonly open: SkyCycle;
  private readonly layers: { cycle: SkyCycle; places: LocalSky[] }[];

  constructor(open: Sky, locals: readonly LocalSky[], skies: Pack['skies']) {
    this.look = lookOf(open);
    this.open = new SkyCycle(open, open, skies);
    // Those that reach least go on top, so that a cave is dark whatever lies round it.
    this.layers = [...new Set(locals.map(({ sky }) => sky))]
      .sort((a, b) => b.reach - a.reach)
      .map((sky) => ({
        cycle: new SkyCycle(sky, open, skies),
        places: locals.filter((local) => local.sky === sky),
      }));
  }

  moveTo(x: number, z: number, hour: number): void {
    blend(this.look, this.open.at(hour), 1);
    for (const { cycle, places } of this.layers) {
      let share = 0;
      for (const { centre, radius, sky } of places) {
        const distance = Math.hypot(x - centre[0], z - centre[1]);
        share = Math.max(share, 1 - MathUtils.smoothstep(distance, radius * HEART, radius + sky.reach));
      }
      if (share > 0) blend(this.look, cycle.at(hour), share);
    }
  }
}
