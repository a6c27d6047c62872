// The season's colours for the land and the air, as one gives way to the next.

import { Color, Vector4 } from 'three';
import type { Climate } from '../../generated/Climate';
import type { Dye } from '../../generated/Dye';
import type { SeasonLook } from '../../generated/SeasonLook';
import { type Outlook, SEASONS } from './outlook';

const DYED = ['leaves', 'turf', 'blossom', 'litter'] as const;
const TRACE = 1e-4;

/** A dye as a shader takes it: two colours, each with the dye's amount in `w`. */
export type DyePair = readonly [Vector4, Vector4];

function pairOf(dye: Dye | null): DyePair {
  const endOf = (end: 0 | 1) => new Vector4(...new Color(dye?.colours[end] ?? 0), dye?.amount ?? 0);
  return [endOf(0), endOf(1)];
}

function paletteOf(season?: SeasonLook) {
  return {
    leaves: pairOf(season?.leaves ?? null),
    turf: pairOf(season?.turf ?? null),
    blossom: pairOf(season?.blossom ?? null),
    litter: pairOf(season?.litter ?? null),
    frost: season?.frost ?? 0,
    motes: season?.motes ?? 1,
  };
}

export type SeasonPalette = ReturnType<typeof paletteOf>;

/** Colours mix by their amounts, so that a dye which fades out does not turn black on the way. */
function pour(into: Vector4, dye: Vector4, weight: number): void {
  const added = dye.w * weight;
  const total = into.w + added;
  into.lerp(dye, added / Math.max(total, TRACE)).setW(total);
}

export class SeasonBlend {
  readonly palette = paletteOf();
  private readonly seasons: (SeasonPalette & { name: keyof Outlook['seasons'] })[];

  constructor(climate?: Climate) {
    this.seasons = SEASONS.map((name) => ({ name, ...paletteOf(climate?.[name]) }));
  }

  mix(weights: Outlook['seasons']): void {
    const { palette, seasons } = this;
    for (const part of DYED) for (const end of palette[part]) end.w = 0;
    palette.frost = 0;
    palette.motes = 0;
    for (const season of seasons) {
      const weight = weights[season.name];
      for (const part of DYED) {
        pour(palette[part][0], season[part][0], weight);
        pour(palette[part][1], season[part][1], weight);
      }
      palette.frost += season.frost * weight;
      palette.motes += season.motes * weight;
    }
  }
}
