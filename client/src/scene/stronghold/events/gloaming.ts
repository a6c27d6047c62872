// What events do to the light. It is laid over each frame's sky afresh, so there is nothing to undo.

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
    const { fogNear, fogFar } = sky.amounts;
    const weathers = { rain: 0, fog: 0, storm: 0 };
    for (const { look, share } of portents) {
      if (look.period) blend(sky, this.hours.at(FINEST_HOURS[look.period]), share);
      if (look.weather && look.weather !== 'clear')
        weathers[look.weather] = Math.max(weathers[look.weather], share);
    }
    this.weathering?.cast(sky, weathers);
    // From above, a weather's haze would hide the whole map, and not only its distance.
    Object.assign(sky.amounts, { fogNear, fogFar });
    for (const { look, share } of portents) {
      if (look.tint)
        for (const part of TINTED) tinge(sky.colours[part], colourOf(look.tint), look.depth * share);
    }
    const lift = Math.max(1, LEAST_LIGHT / lightOf(sky));
    sky.colours.sun.multiplyScalar(lift);
    sky.colours.above.multiplyScalar(lift);
  }
}
