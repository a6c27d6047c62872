// Everything over one island at this moment: its skies at this hour, under this moon, in this weather and season.

import { MathUtils, type Vector3Like } from 'three';
import type { Climate } from '../../generated/Climate';
import type { Pack } from '../../generated/Pack';
import type { Sky } from '../../generated/Sky';
import type { Outlook } from './outlook';
import { SeasonBlend, type SeasonPalette } from './season-blend';
import { type LocalSky, SkyBlend } from './sky-blend';
import type { SkyLook } from './sky-look';
import { dimByMoon, Weathering } from './weathering';

/** Where a sky's hours and climate are looked up. */
export type SkyTables = Pick<Pack, 'skies' | 'climates'>;

export class Heavens {
  readonly look: SkyLook;
  readonly season: SeasonPalette;
  readonly climate: Climate | undefined;
  seaLevel = 0;
  private readonly skies: SkyBlend;
  private readonly seasons: SeasonBlend;
  private readonly weathering: Weathering | undefined;

  constructor(open: Sky, locals: readonly LocalSky[], { skies, climates }: SkyTables) {
    this.climate = climates[open.climate ?? ''];
    this.skies = new SkyBlend(open, locals, skies);
    this.seasons = new SeasonBlend(this.climate);
    this.weathering = this.climate && new Weathering(this.climate);
    this.look = this.skies.look;
    this.season = this.seasons.palette;
  }

  update({ x, z }: Vector3Like, outlook: Outlook): void {
    const { look, climate } = this;
    this.skies.moveTo(x, z, outlook.hour());
    dimByMoon(look, outlook.fullness);
    this.weathering?.cast(look, outlook.weathers);
    this.seasons.mix(outlook.seasons);
    look.colours.motes.multiplyScalar(MathUtils.lerp(1, this.season.motes, look.amounts.exposure));
    if (climate)
      this.seaLevel = MathUtils.lerp(
        climate.tides[0],
        climate.tides[1],
        MathUtils.smoothstep(outlook.tide, 0, 1),
      );
  }
}
