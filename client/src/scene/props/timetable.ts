// Says how a prop looks in each period of the day: as itself, as another, asleep, or not at all.

import type { Period } from '../../generated/Period';
import type { Prop } from '../../generated/Prop';

export interface Guise {
  readonly prop: string;
  /** Whether its shutters are closed and its windows dark. */
  readonly asleep: boolean;
}

const BEDTIME: Period = 'small_hours';

/** A stand-in may keep hours and have a stand-in of its own. */
export function guiseOf(id: string, period: Period, find: (id: string) => Prop): Guise | undefined {
  const tried = new Set<string>();
  let next: string | null = id;
  while (next !== null && !tried.has(next)) {
    tried.add(next);
    const prop = find(next);
    if (prop.periods.length === 0 || prop.periods.includes(period))
      return { prop: next, asleep: period === BEDTIME && sleeps(prop) };
    next = prop.otherwise;
  }
  return undefined;
}

export function followsTheHour(prop: Prop): boolean {
  return prop.periods.length > 0 || sleeps(prop);
}

/** Behind an open door, someone is up. */
function sleeps({ models }: Prop): boolean {
  const doors = models.flatMap((model) => (model.kind === 'house' ? [model.door] : []));
  return doors.length > 0 && !doors.includes('open');
}
