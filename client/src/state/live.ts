// What changes every frame, and so is read when wanted and never announced.

import type { UnitSummary } from './game';

export const TICKS_PER_SECOND = 20;

/** A unit in sight, where it is drawn. */
export interface LiveUnit {
  readonly summary: UnitSummary;
  readonly x: number;
  readonly z: number;
  readonly facing: number;
}

export const live = {
  /** The server's tick as the hero lives it, with its fraction. Cooldowns count down to it. */
  tick: (): number => 0,
  hero: (): LiveUnit | undefined => undefined,
  /** Every unit in sight, the hero too. */
  units: (): Iterable<LiveUnit> => [],
  /** The camera looks along `[sin, cos]` of this. */
  cameraFacing: Math.PI,
};
