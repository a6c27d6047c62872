// What events do to the light. It is laid over each frame's sky afresh, so there is nothing to undo.

import { type Color, MathUtils } from 'three';
import type { Sky } from '../../../generated/Sky';
import { colourOf } from '../../effects/colours';
import type { SkyTables } from '../../stage/heavens';
import { FINEST_HOURS } from '../../stage/hours';
import { SkyCycle } from '../../stage/sky-cycle';
import { blend, lightOf, type SkyLook } from '../../stage/sky-look';
import { tinge, Weathering } from '../../stage/weathering';
import type { Portent } from './portents';

const TINTED = ['sun', 'above', 'below', 'fog', 'rim'] as const;
/** However events pile up, this much light falls on the ground, so that the map can be read. */
export const LEAST_LIGHT = 0.85;

/** A dark tint dims the light too, against which whatever glows stands out. */
function dye({ colours }: SkyLook, tint: Color, depth: number): void {
  const left = MathUtils.lerp(1, Math.max(tint.r, tint.g, tint.b), depth);
  for (const part of TINTED) tinge(colours[part], tint, depth).multiplyScalar(left);
}

export class Gloaming {
  private readonly hours: SkyCycle;
  private readonly weathering: Weathering | undefined;

  constructor(sky: Sky, { skies, climates }: SkyTables) {
    const climate = climates[sky.climate ?? ''];
    this.hours = new SkyCycle(sky, sky, skies);
    this.weathering = climate && new Weathering(climate);
  }

  cast(sky: SkyLook, portents: readonly Portent[]): void {
    if (portents.length === 0) return;
    const { fogNear, fogFar, gusts } = sky.amounts;
    const weathers = { rain: 0, fog: 0, storm: 0 };
    for (const { look, share } of portents) {
      if (look.period) blend(sky, this.hours.at(FINEST_HOURS[look.period]), share);
      if (look.weather && look.weather !== 'clear')
        weathers[look.weather] = Math.max(weathers[look.weather], share);
    }
    this.weathering?.cast(sky, weathers);
    // From above, a weather's haze would hide the whole map, and its veils would be mere smears.
    Object.assign(sky.amounts, { fogNear, fogFar, gusts });
    for (const { look, share } of portents) if (look.tint) dye(sky, colourOf(look.tint), look.depth * share);
    const lift = Math.max(1, LEAST_LIGHT / lightOf(sky));
    sky.colours.sun.multiplyScalar(lift);
    sky.colours.above.multiplyScalar(lift);
  }
}
