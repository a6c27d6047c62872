// The rings that call the eye to a spot on the kingdom's map.

import type { ReignNews } from '../../../generated/ReignNews';
import type { Point } from '../../../state/stronghold';

export const PING_MILLISECONDS = 4000;
const MOST_PINGS = 8;
/** A ping within this distance of one that is still ringing adds nothing. */
const EARSHOT = 12;

export interface Ping {
  at: Point;
  tone: 'alarm' | 'omen';
  /** On the page's clock, so that it fades in a pause too. */
  since: number;
}

function callsOf(news: ReignNews): Omit<Ping, 'since'>[] {
  if ('began' in news) return [{ at: news.began.at, tone: 'omen' }];
  if ('found' in news) return [{ at: news.found.at, tone: 'omen' }];
  if ('attacked' in news) return [{ at: news.attacked.at, tone: 'alarm' }];
  if ('unmasked' in news) return [{ at: news.unmasked.at, tone: 'alarm' }];
  return [];
}

export function ringing(pings: readonly Ping[], now: number): Ping[] {
  return pings.filter(({ since }) => now - since < PING_MILLISECONDS);
}

export function withPingsOf(news: ReignNews, pings: readonly Ping[], now: number): Ping[] {
  const kept = ringing(pings, now);
  const fresh = callsOf(news).filter(
    ({ at: [x, z], tone }) =>
      !kept.some((ping) => ping.tone === tone && Math.hypot(ping.at[0] - x, ping.at[1] - z) < EARSHOT),
  );
  return [...kept, ...fresh.map((call) => ({ ...call, since: now }))].slice(-MOST_PINGS);
}
