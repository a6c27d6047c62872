// Turns a reign's lesser news into a few lines. News of one topic shares a line, so no crowd can flood them.

import type { ReignNews } from '../../../generated/ReignNews';
import type { Point } from '../../../state/stronghold';
import { content } from '../../content';
import { say } from '../../text';
import { allegianceOfBuilding } from '../minimap/allegiance';

/** The gravest is 2, which is read aloud. A line never makes way for a lighter one. */
export const TOPICS = {
  besieged: { icon: 'castle', tone: 'bad', weight: 2 },
  attacked: { icon: 'ringing-bell', tone: 'bad', weight: 2 },
  lost: { icon: 'broken-wall', tone: 'bad', weight: 2 },
  razed: { icon: 'laurel-crown', tone: 'good', weight: 2 },
  found: { icon: 'cave-entrance', tone: 'plain', weight: 2 },
  unmasked: { icon: 'spy', tone: 'good', weight: 2 },
  fell: { icon: 'tombstone', tone: 'bad', weight: 1 },
  stolen: { icon: 'robber-hand', tone: 'bad', weight: 1 },
  seasoned: { icon: 'round-star', tone: 'good', weight: 1 },
  released: { icon: 'coliseum', tone: 'good', weight: 1 },
  claimed: { icon: 'wanted-reward', tone: 'good', weight: 1 },
  built: { icon: 'hammer-nails', tone: 'plain', weight: 1 },
  upgraded: { icon: 'hammer-nails', tone: 'plain', weight: 1 },
  ended: { icon: 'hourglass', tone: 'plain', weight: 0 },
  repaired: { icon: 'hammer-nails', tone: 'plain', weight: 0 },
  recruited: { icon: 'barbute', tone: 'plain', weight: 0 },
  took: { icon: 'wanted-reward', tone: 'plain', weight: 0 },
  looted: { icon: 'open-treasure-chest', tone: 'plain', weight: 0 },
} as const;

export type Topic = keyof typeof TOPICS;

export interface Report {
  topic: Topic;
  at?: Point;
  /** An adventurer's. */
  name?: string;
  building?: string;
  event?: string;
  gold?: number;
}

/** The latest report of its topic, with the count and the gold of all that it stands for. */
export interface Bulletin extends Report {
  id: number;
  count: number;
  /** When it was opened and last added to, on the page's clock. */
  since: number;
  latest: number;
}

export const MOST_SHOWN = 4;
const MOST_KEPT = 60;
/** A line shows for this long after it was last added to. */
export const SHOWN_MILLISECONDS = 7000;
/** A line that is older takes no more news, so that its count stays a recent one. */
const OPEN_MILLISECONDS = 30_000;

/** Taxes, purchases and the like are seen in the kingdom, and would only be noise here. */
export function reportOf(news: ReignNews): Report | null {
  if ('attacked' in news) {
    const isSeat = news.attacked.building === content().stronghold.seat;
    return { topic: isSeat ? 'besieged' : 'attacked', ...news.attacked };
  }
  if ('razed' in news) {
    return { topic: allegianceOfBuilding(news.razed.building) === 'foe' ? 'razed' : 'lost', ...news.razed };
  }
  if ('built' in news) return { topic: news.built.rank > 1 ? 'upgraded' : 'built', ...news.built };
  const [topic = '', details] = Object.entries(news)[0] ?? [];
  return topic in TOPICS ? { topic: topic as Topic, ...details } : null;
}

/** The oldest first. */
export function withReport(bulletins: readonly Bulletin[], report: Report, now: number): Bulletin[] {
  const open = bulletins.findLast(({ topic }) => topic === report.topic);
  if (!open || now - open.latest >= SHOWN_MILLISECONDS || now - open.since >= OPEN_MILLISECONDS) {
    const id = (bulletins.at(-1)?.id ?? 0) + 1;
    return [...bulletins, { ...report, id, count: 1, since: now, latest: now }].slice(-MOST_KEPT);
  }
  const gold = (open.gold ?? 0) + (report.gold ?? 0);
  const merged = { ...open, ...report, gold, count: open.count + 1, latest: now };
  return bulletins.map((each) => (each === open ? merged : each));
}

/** The gravest of those that are fresh, one to a topic, and still the oldest first. */
export function shownOf(bulletins: readonly Bulletin[], now: number, most = MOST_SHOWN): Bulletin[] {
  const fresh = bulletins.filter(({ latest }) => now - latest < SHOWN_MILLISECONDS);
  return [...new Map(fresh.map((each) => [each.topic, each])).values()]
    .sort((a, b) => TOPICS[b.topic].weight - TOPICS[a.topic].weight || b.id - a.id)
    .slice(0, most)
    .sort((a, b) => a.id - b.id);
}

export function sayBulletin({ topic, name, building, event, gold = 0, count }: Bulletin): string {
  const subject = name ?? (building && say(`building-${building}`)) ?? (event && say(`event-${event}`)) ?? '';
  const who = count > 1 ? say('bulletin-several', { subject, others: count - 1 }) : subject;
  return say(`bulletin-${topic}`, { who, subject, count, gold });
}
