// Notices the small news of the wilds: a turn of the calendar, and a creature that is new to the field guide.

import type { Conditions } from '../../generated/Conditions';
import type { Emblem } from '../../generated/Emblem';
import type { Notice } from '../../generated/Notice';
import type { Pack } from '../../generated/Pack';
import { Feed } from '../../state/feeds';
import { pack } from '../../state/session';
import { world } from '../../state/world';
import { ASPECTS, emblemOf } from '../almanac/aspects';
import { GLYPHS } from '../parts/icon';
import { isInGuide } from '../windows/bestiary/entries';

export interface Tiding {
  emblem: Emblem;
  notice: Notice;
  /** The page of the field guide that it leads to. */
  page?: string;
}

const MOST_SHOWN = 3;
const SHOWN_SECONDS = 7;
const ENTRY_EMBLEM: Emblem = { icon: GLYPHS.bestiary, colour: '#ffe7a6' };

export const tidings = new Feed<Tiding>(MOST_SHOWN, SHOWN_SECONDS);

export function turnsBetween(before: Conditions, now: Conditions): Tiding[] {
  return ASPECTS.filter((aspect) => now[aspect] !== before[aspect]).map((aspect) => ({
    emblem: emblemOf(aspect, now[aspect]),
    notice: { key: `${aspect}-${now[aspect]}.news`, args: {} },
  }));
}

export function meetingsBetween({ creatures }: Pack, before: string[], now: string[]): Tiding[] {
  return now
    .filter((id) => !before.includes(id))
    .flatMap((id) => creatures[id] ?? [])
    .filter(isInGuide)
    .map(({ id }) => ({
      emblem: ENTRY_EMBLEM,
      notice: { key: 'bestiary-new-entry', args: { creature_key: `creature-${id}` } },
      page: `creature-${id}`,
    }));
}

/** How things stand on arrival is no news. */
export function watchForTidings(): void {
  let conditions: Conditions | undefined;
  let met: string[] | undefined;
  const post = (news: Tiding[]) => {
    for (const tiding of news) tidings.post(tiding);
  };
  world.listen({
    welcome() {
      conditions = met = undefined;
      tidings.clear();
    },
    almanac({ now }) {
      if (conditions) post(turnsBetween(conditions, now));
      conditions = now;
    },
    belongings({ deeds }) {
      if (met && pack.value) post(meetingsBetween(pack.value, met, deeds.met));
      met = deeds.met;
    },
  });
}
