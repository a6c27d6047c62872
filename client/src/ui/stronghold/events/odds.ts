// How likely each event is to be the one that is drawn.

import type { EventKind } from '../../../generated/EventKind';
import type { RandomEvent } from '../../../generated/RandomEvent';

const KINDS: readonly EventKind[] = ['threat', 'boon', 'instant', 'structure'];

export interface Chapter {
  kind: EventKind;
  share: number;
  /** The likeliest first. */
  events: { event: RandomEvent; share: number }[];
}

/** With every event in the draw. One that lacks its subject is left out of it, which raises the others. */
export function oddsOf(all: readonly RandomEvent[]): Chapter[] {
  const weightOf = (events: readonly RandomEvent[]) => events.reduce((sum, { weight }) => sum + weight, 0);
  const total = weightOf(all) || 1;
  return KINDS.map((kind) => {
    const events = all.filter((event) => event.kind === kind).sort((a, b) => b.weight - a.weight);
    return {
      kind,
      share: weightOf(events) / total,
      events: events.map((event) => ({ event, share: event.weight / total })),
    };
  }).filter(({ events }) => events.length > 0);
}
