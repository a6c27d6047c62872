// Reckons where points lie among the bands, and what a town's regard is worth.

import type { Band } from '../../../generated/Band';
import type { Pack } from '../../../generated/Pack';
import type { Renown } from '../../../generated/Renown';
import type { Reputation } from '../../../generated/Reputation';
import type { Title } from '../../../generated/Title';

export const BANDS = ['hostile', 'cold', 'neutral', 'friendly', 'trusted'] as const satisfies Band[];
const NEUTRAL = BANDS.indexOf('neutral');

/** Where cold, neutral, friendly and trusted start. */
export type Floors = readonly [number, number, number, number];

/** From 0 to 1 along a scale on which each band has a fifth. The outer two are as wide as their neighbours. */
export function placeOnScale(points: number, [cold, neutral, friendly, trusted]: Floors): number {
  const edges = [2 * cold - neutral, cold, neutral, friendly, trusted, 2 * trusted - friendly];
  const shares = BANDS.map((_, index) => {
    const [from = 0, to = 0] = edges.slice(index);
    return Math.max(0, Math.min(1, (points - from) / (to - from)));
  });
  return shares.reduce((sum, share) => sum + share) / BANDS.length;
}

export function nextBand(points: number, floors: Floors): { band: Band; missing: number } | undefined {
  const index = floors.findIndex((floor) => points < floor);
  const [band, floor] = [BANDS[index + 1], floors[index]];
  return band && floor !== undefined ? { band, missing: floor - points } : undefined;
}

/** What one band adds to prices, as a share. A merchant's and their town's each make half of the swing. */
export function priceShift(band: Band, { ladder }: Pack): number {
  return ((NEUTRAL - BANDS.indexOf(band)) / NEUTRAL) * (ladder.society.price_swing / 2);
}

/** Every town where someone lives, the first island's first. One that has not heard of the player is neutral. */
export function reputations({ npcs, places, islands, ladder }: Pack, { towns }: Renown): Reputation[] {
  const homes = Object.values(npcs).flatMap(({ place }) => (places[place]?.safe ? [place] : []));
  const remoteness = (town: string) =>
    town === ladder.start ? -1 : (islands[places[town]?.island ?? '']?.levels?.[0] ?? 0);
  return [...new Set(homes)]
    .sort((a, b) => remoteness(a) - remoteness(b) || a.localeCompare(b))
    .map((town) => towns.find((each) => each.town === town) ?? { town, points: 0, band: 'neutral' });
}

/** The titles that a town or a faction gives, the easiest first. */
export function titlesFrom({ titles }: Pack, giver: string): Title[] {
  const height = ({ from }: Title) => (from.kind === 'town' ? BANDS.indexOf(from.band) : from.points);
  return Object.values(titles)
    .filter(({ from }) => (from.kind === 'town' ? from.town : from.faction) === giver)
    .sort((a, b) => height(a) - height(b));
}
