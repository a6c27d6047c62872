// What changes every frame, and so is read when wanted and never announced.

import type { UnitSummary } from '../net/replica';
import { world } from './world';

export { TICKS_PER_SECOND } from '../net/clock';

/** A unit in sight, where it is drawn. */
export interface LiveUnit {
  readonly summary: UnitSummary;
  readonly x: number;
  readonly z: number;
  readonly facing: number;
}

export const live = {
  /** The server's tick as the hero lives it, with its fraction. Cooldowns count down to it. */
  tick: (): number => world.present,
  hero: (): LiveUnit | undefined => world.hero,
  /** Every unit in sight, the hero too. */
  units: (): Iterable<LiveUnit> => world.units.values(),
  /** The camera looks along `[sin, cos]` of this. */
  cameraFacing: Math.PI,
};
