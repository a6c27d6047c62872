// Notices the small news of the wilds: a turn of the calendar, a creature that is new to the field guide, a deed that moved karma.

import type { Conditions } from '../../generated/Conditions';
import type { Emblem } from '../../generated/Emblem';
import type { Notice } from '../../generated/Notice';
import type { Pack } from '../../generated/Pack';
import type { Remark } from '../../generated/Remark';
import { Feed } from '../../state/feeds';
import { dungeonHere } from '../../state/groups/dungeons';
import { pack } from '../../state/session';
import { world } from '../../state/world';
import { ASPECTS, emblemOf } from '../almanac/aspects';
import { GLYPHS } from '../parts/icon';
import { isInGuide } from '../windows/bestiary/entries';
import { consequencesOf, sayConsequence, sayDeed } from '../windows/standing/remarks';

export interface Tiding {
  emblem: Emblem;
  notice: Notice;
  /** The page of the field guide that it leads to. */
  page?: string;
}

const MOST_SHOWN = 3;
const SHOWN_SECONDS = 7;
const ENTRY_EMBLEM: Emblem = { icon: GLYPHS.bestiary, colour: '#ffe7a6' };
const KARMA_EMBLEM: Emblem = { ...ENTRY_EMBLEM, icon: GLYPHS.karma };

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

/** A townsperson remarks on what is done to them, but no one is there to tell of a deed against a rival. */
export function deedBetween(before: Remark[], now: Remark[]): Remark | undefined {
  const latest = now.at(-1);
  const isUntold = latest && latest.npc === null && latest.karma !== 0;
  return isUntold && JSON.stringify(before) !== JSON.stringify(now) ? latest : undefined;
}

function tellOf(deed: Remark): Tiding {
  const change = consequencesOf(deed).map(sayConsequence).join(', ');
  return { emblem: KARMA_EMBLEM, notice: { key: 'contest-verdict', args: { deed: sayDeed(deed), change } } };
}

/** How things stand on arrival is no news. */
export function watchForTidings(): void {
  let conditions: Conditions | undefined;
  let met: string[] | undefined;
  let marks: Remark[] | undefined;
  const post = (news: Tiding[]) => {
    for (const tiding of news) tidings.post(tiding);
  };
  world.listen({
    welcome() {
      conditions = met = marks = undefined;
      tidings.clear();
    },
    almanac({ now }) {
      if (conditions && !dungeonHere.value) post(turnsBetween(conditions, now));
      conditions = now;
    },
    belongings({ deeds, renown }) {
      if (met && pack.value) post(meetingsBetween(pack.value, met, deeds.met));
      met = deeds.met;
      const deed = marks && deedBetween(marks, renown.marks);
      if (deed) tidings.post(tellOf(deed));
      marks = renown.marks;
    },
  });
}
