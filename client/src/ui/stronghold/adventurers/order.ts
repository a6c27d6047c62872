// The orders of the roster, and which of its rows are worth drawing.

import type { Adventurer } from '../../../generated/Adventurer';
import { world } from '../../../state/world';
import { say } from '../../text';
import { ACTIVITY_GLYPHS } from './glyphs';

export const ROSTER_ORDERS = ['level', 'name', 'class', 'temperament', 'activity', 'health'] as const;
export type RosterOrder = (typeof ROSTER_ORDERS)[number];

const URGENCIES = Object.keys(ACTIVITY_GLYPHS);
/** Drawn beyond each end of the view, so that a quick scroll shows no gap. */
const SPARE_ROWS = 4;

export function healthShare(unit: number): number {
  const vitals = world.units.get(unit)?.summary.vitals;
  return vitals ? vitals.health / Math.max(1, vitals.max_health) : 1;
}

const KEYS: Record<RosterOrder, (one: Adventurer) => number | string> = {
  level: ({ level }) => -level,
  name: ({ name }) => name,
  class: (one) => say(`class-${one.class}`),
  temperament: ({ temperament }) => say(`temperament-${temperament}`),
  activity: ({ activity }) => URGENCIES.indexOf(activity),
  health: ({ unit }) => healthShare(unit),
};

const { compare } = new Intl.Collator();

/** Equals stand in the order of their coming, so that they never trade places. */
export function sorted(all: readonly Adventurer[], order: RosterOrder): Adventurer[] {
  return all
    .map((one) => ({ one, key: KEYS[order](one) }))
    .sort((a, b) => {
      const gap = typeof a.key === 'number' ? a.key - Number(b.key) : compare(a.key, String(b.key));
      return gap || a.one.unit - b.one.unit;
    })
    .map(({ one }) => one);
}

/** Keeps everyone in the place that they had, with newcomers last. */
export function asBefore(all: readonly Adventurer[], before: readonly Adventurer[]): Adventurer[] {
  const places = new Map(before.map(({ unit }, place) => [unit, place]));
  const placeOf = ({ unit }: Adventurer) => places.get(unit) ?? before.length;
  return [...all].sort((a, b) => placeOf(a) - placeOf(b));
}

/** Whether a row is in or near a view that starts at the row `top` and is `height` rows high. */
export function isNearView(row: number, top: number, height: number): boolean {
  return row >= top - SPARE_ROWS && row <= top + height + SPARE_ROWS;
}
