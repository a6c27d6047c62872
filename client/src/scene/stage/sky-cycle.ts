// One sky as the day goes round: the look of each hour, and the way from one to the next.

import { MathUtils } from 'three';
import type { Pack } from '../../generated/Pack';
import type { Sky } from '../../generated/Sky';
import type { SkyHours } from '../../generated/SkyHours';
import { AFTERNOON, HOURS } from './hours';
import { blend, lookOf, type SkyLook } from './sky-look';

/** How many degrees the sun climbs between morning and noon. */
const NOON_CLIMB = 20;
/** A sun straight behind the camera flattens everything, so noon stands a little to one side. */
const NOON_FACING = -32;
const HIGHEST_SUN = 70;

function mirrored(sky: Sky): Sky {
  return {
    ...sky,
    sun: { ...sky.sun, facing: -sky.sun.facing },
    orb: { ...sky.orb, facing: -sky.orb.facing },
  };
}

function atNoon(sky: Sky): Sky {
  const height = Math.min(sky.sun.height + NOON_CLIMB, HIGHEST_SUN);
  // A higher sun lights the ground more squarely, and would bleach it at the same strength.
  const slant = Math.sin(MathUtils.degToRad(sky.sun.height)) / Math.sin(MathUtils.degToRad(height));
  const sun = { ...sky.sun, facing: NOON_FACING, height, strength: sky.sun.strength * slant ** 0.7 };
  return { ...sky, sun, orb: { ...sky.orb, facing: NOON_FACING, height } };
}

/** The hours at which each sky is whole. The first and the last are the same, so that midnight has no seam. */
function stationsOf(own: Sky, island: Sky, skies: Pack['skies']): [number, Sky][] {
  const of = (hour: keyof SkyHours) => skies[own.hours?.[hour] ?? island.hours?.[hour] ?? ''] ?? island;
  const day = of('day');
  // A place with a day of its own borrows no part of the island's.
  const lender = own.hours?.day ? own : island;
  const part = (hour: keyof SkyHours) => skies[own.hours?.[hour] ?? lender.hours?.[hour] ?? ''];
  const morning = part('morning') ?? mirrored(day);
  const noon = part('noon') ?? atNoon(day);
  return [
    [HOURS.small_hours, of('night')],
    [HOURS.small_hours + 0.4, of('small_hours')],
    [HOURS.dawn - 0.1, of('small_hours')],
    [HOURS.dawn + 0.5, of('dawn')],
    [HOURS.day, morning],
    [HOURS.day + 0.15, morning],
    [HOURS.day + 0.5, noon],
    [AFTERNOON, day],
    [HOURS.dusk + 0.5, of('dusk')],
    [HOURS.night, of('night')],
    [HOURS.night + 1, of('night')],
  ];
}

export class SkyCycle {
  private readonly look: SkyLook;
  private readonly stations: { hour: number; look: SkyLook }[];

  /** `island` lends its hours to a place's sky that leaves some out. */
  constructor(own: Sky, island: Sky, skies: Pack['skies']) {
    this.look = lookOf(own);
    const stations = own.hours ? stationsOf(own, island, skies) : [];
    this.stations = stations.map(([hour, sky]) => ({ hour, look: lookOf(sky) }));
    for (const { look } of this.stations) look.amounts.exposure = 1;
  }

  /** `hour` is at least 0 and less than 5. It returns the same object each time. */
  at(hour: number): SkyLook {
    const { look, stations } = this;
    let from = stations[0];
    for (const to of stations) {
      if (from && hour >= from.hour && hour < to.hour) {
        blend(look, from.look, 1);
        blend(look, to.look, MathUtils.smoothstep(hour, from.hour, to.hour));
      }
      from = to;
    }
    return look;
  }
}
