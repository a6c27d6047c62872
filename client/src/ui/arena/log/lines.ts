// The combat log's lines: what is worth one, whose colour it takes, and which fold together.

import type { ArenaNews } from '../../../generated/ArenaNews';
import type { Hit } from '../../../generated/Hit';
import type { Notice } from '../../../generated/Notice';
import type { Pack } from '../../../generated/Pack';
import { type NamedKind, namedAlly } from '../../../state/arena/veterans';
import { keyOfCause, sayUnit } from '../../text';

export type Source = 'battle' | 'economy' | 'visitor' | 'progress' | 'party' | 'boss' | 'healing' | 'damage';

export interface Line {
  source: Source;
  words: Notice;
  isAlert?: boolean;
  /** Whom the words call `who`. */
  who?: NamedKind;
  /** Only damage and healing have one, and only they fold. */
  tally?: { amount: number; times: number };
}

export interface KeptLine extends Line {
  id: number;
}

const MOST_LINES = 120;

function subjectOf({ words, who }: Line): string {
  return JSON.stringify([words, who && ('hero' in who ? who.hero.name : who)]);
}

/** A repeat is added to its like, unless other news has come between them. */
export function withLine(lines: readonly KeptLine[], line: Line): KeptLine[] {
  const lastNews = lines.findLastIndex(({ tally }) => !tally);
  const index = lines.findIndex((each, at) => at > lastNews && subjectOf(each) === subjectOf(line));
  const like = lines[index];
  if (!like?.tally || !line.tally)
    return [...lines, { ...line, id: (lines.at(-1)?.id ?? 0) + 1 }].slice(-MOST_LINES);
  const tally = { amount: like.tally.amount + line.tally.amount, times: like.tally.times + line.tally.times };
  return lines.with(index, { ...like, tally });
}

export function basicAttacksOf({
  classes,
  creatures,
  bosses,
  allies,
  items,
  arena,
}: Pack): ReadonlySet<string> {
  const strikers = [classes, creatures, bosses, allies].flatMap((kind) => Object.values(kind));
  const weapons = Object.values(items).flatMap(({ gear }) => gear ?? []);
  const shots = arena.party.quivers.flatMap(({ reserve, loads }) => [
    reserve,
    ...loads.map(({ skill }) => skill),
  ]);
  return new Set([...[...strikers, ...weapons].flatMap(({ attack }) => attack ?? []), ...shots]);
}

export function lineOfHit(
  { cause, amount }: Hit,
  by: NamedKind | undefined,
  basics: ReadonlySet<string>,
): Line | null {
  if (amount === 0 || ('skill' in cause && basics.has(cause.skill))) return null;
  const args = { cause_key: keyOfCause(cause) };
  return {
    source: by && 'boss' in by ? 'boss' : 'damage',
    words: by ? { key: 'arena-log-dealt', args } : { key: 'arena-log-hurt', args },
    who: by,
    tally: { amount, times: 1 },
  };
}

export function lineOfHealing(who: NamedKind, amount: number): Line {
  return {
    source: 'healing',
    words: { key: 'arena-log-healed', args: {} },
    who,
    tally: { amount, times: 1 },
  };
}

function plain(source: Source, words: Notice): Line {
  return { source, words };
}

function alert(source: Source, words: Notice): Line {
  return { source, words, isAlert: true };
}

const ofAlly = ({ ally }: { ally: string }) => ({ ally_key: `ally-${ally}` });
const ofMercenary = ({ ally }: { ally: string }) => ({ name: sayUnit(namedAlly(ally)) });
const ofBoss = ({ boss }: { boss: string }) => ({ boss_key: `boss-${boss}` });
const ofStar = ({ creature, star }: { creature: string; star: number }) => ({
  creature_key: `creature-${creature}`,
  star: String(star),
});

/** A wave's start and a pile's flight are routine, and get none. */
export function lineOfNews(news: ArenaNews): Line | null {
  if (news === 'restocked') return plain('visitor', { key: 'arena-log-restocked', args: {} });
  if (news === 'card_gained') return plain('visitor', { key: 'arena-log-card', args: {} });
  if (news === 'contract_opened') return alert('progress', { key: 'arena-log-contract', args: {} });
  if (news === 'out_of_ammunition') return alert('party', { key: 'arena-log-ammunition', args: {} });
  if ('cleared' in news) {
    const { wave, wages } = news.cleared;
    return plain('battle', { key: 'arena-log-cleared', args: { wave: String(wave), wages: String(wages) } });
  }
  if ('lost' in news)
    return alert('battle', {
      key: 'arena-log-lost',
      args: { wave: String(news.lost.wave), how: news.lost.how },
    });
  if ('boss_came' in news) return alert('boss', { key: 'arena-log-boss-came', args: ofBoss(news.boss_came) });
  if ('boss_fell' in news) return alert('boss', { key: 'arena-log-boss-fell', args: ofBoss(news.boss_fell) });
  if ('charged' in news)
    return alert('boss', { key: 'arena-log-charged', args: { family_key: `family-${news.charged.family}` } });
  if ('visitor_came' in news)
    return alert('visitor', { key: 'arena-log-visitor', args: ofAlly(news.visitor_came) });
  if ('visit_ended' in news) {
    const args = ofAlly(news.visit_ended);
    const words = news.visit_ended.success
      ? { key: 'arena-log-helped', args }
      : { key: 'arena-log-failed', args };
    return plain('visitor', words);
  }
  if ('tipped' in news)
    return plain('economy', { key: 'arena-log-tipped', args: { gold: String(news.tipped.gold) } });
  if ('opened' in news)
    return alert('progress', {
      key: 'arena-log-opened',
      args: { feature_key: `arena-feature-${news.opened.feature}` },
    });
  if ('star_unlocked' in news)
    return plain('progress', { key: 'arena-log-star-unlocked', args: ofStar(news.star_unlocked) });
  if ('star_gained' in news)
    return alert('progress', { key: 'arena-log-star-gained', args: ofStar(news.star_gained) });
  if ('unpaid' in news) return alert('party', { key: 'arena-log-unpaid', args: ofMercenary(news.unpaid) });
  if ('wavering' in news)
    return alert('party', { key: 'arena-log-wavering', args: ofMercenary(news.wavering) });
  if ('fled' in news) return alert('party', { key: 'arena-log-fled', args: ofMercenary(news.fled) });
  return null;
}
