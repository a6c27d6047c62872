// Holds back what happens in a replay until the playhead reaches it. In slow motion, a blow would otherwise hurt before it fell.

import type { Update } from '../generated/Update';
import type { UpdateHandlers } from './updates';

const HAPPENINGS: readonly (keyof UpdateHandlers)[] = [
  'appeared',
  'gone',
  'teleported',
  'vitals',
  'bearing',
  'readiness',
  'belongings',
  'wind_up',
  'interrupted',
  'struck',
  'hit',
  'missed',
  'healed',
  'parried',
  'reacted',
  'exploited',
  'warning',
  'warning_ended',
  'ordeal',
  'ordeal_ended',
];

interface Held {
  tick: number;
  update: Update;
}

/** The unit whose place an update gives. */
function placed(update: Update): number | undefined {
  if ('moved' in update) return update.moved.unit;
  if ('teleported' in update) return update.teleported.unit;
  return 'appeared' in update ? update.appeared.unit : undefined;
}

export class Backlog {
  private readonly held: Held[] = [];

  /** Returns whether it has kept the update for later. */
  keeps(update: Update, tick: number): boolean {
    // A track needs its moves ahead of time, but not ahead of the track itself.
    const waits =
      'moved' in update
        ? this.held.some((earlier) => placed(earlier.update) === update.moved.unit)
        : HAPPENINGS.some((name) => name in update);
    if (waits) this.held.push({ tick, update });
    return waits;
  }

  takeDue(present: number): Held[] {
    return this.held.splice(0, this.held.findLastIndex(({ tick }) => tick <= present) + 1);
  }

  clear(): void {
    this.held.length = 0;
  }
}
