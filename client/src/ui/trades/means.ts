// What the player's bag allows: how many of a craft, which fish, and which voyages.

import type { Conditions } from '../../generated/Conditions';
import type { Craft } from '../../generated/Craft';
import type { ItemView } from '../../generated/ItemView';
import type { Pack } from '../../generated/Pack';
import type { Place } from '../../generated/Place';
import type { Shoal } from '../../generated/Shoal';
import { isNow } from '../../state/times';
import { countIn } from '../bag-count';

const LARGEST_BATCH = 99;

export function mostOf({ takes }: Craft, bag: readonly ItemView[]): number {
  return Math.min(LARGEST_BATCH, ...takes.map(({ item, count }) => Math.floor(countIn(bag, item) / count)));
}

export interface Bank {
  island: string;
  /** Every place that the hero stands in. */
  places: string[];
  now: Conditions;
  bag: readonly ItemView[];
}

export const PROSPECTS = ['biting', 'tackle', 'elsewhere', 'later'] as const;
export type Prospect = (typeof PROSPECTS)[number];

/** That a shoal bites here and now, or else the first thing to be put right. */
export function prospectOf({ islands, places, tackle, when }: Shoal, bank: Bank): Prospect {
  const isAnywhere = islands.length === 0 && places.length === 0;
  const isHere = isAnywhere || islands.includes(bank.island) || places.some((id) => bank.places.includes(id));
  if (tackle && countIn(bank.bag, tackle) === 0) return 'tackle';
  if (!isHere) return 'elsewhere';
  return isNow(when, bank.now) ? 'biting' : 'later';
}

/** The ports to which the best boat in the bag can go, this island's first. */
export function portsInReach(
  pack: Pack,
  bag: readonly ItemView[],
  island: string,
  visited: string[],
): Place[] {
  const vessels = bag.flatMap(({ item }) => pack.items[item]?.vessel ?? []);
  if (vessels.length === 0) return [];
  const islands = new Set([island, ...(vessels.includes('seagoing') ? visited : [])]);
  const ports = Object.values(pack.npcs).flatMap(
    ({ ferries, place }) => (ferries && pack.places[place]) || [],
  );
  return [...islands].flatMap((each) => ports.find((port) => port.island === each) ?? []);
}
