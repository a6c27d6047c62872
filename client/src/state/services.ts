// What a townsperson does for a player, besides talking.

import type { Npc } from '../generated/Npc';
import type { Conversation } from './game';

export const SERVICES = ['forge', 'ferry', 'shop'] as const;
export type Service = (typeof SERVICES)[number];
/** A window that is opened from a conversation, and closes with it. */
export type Counter = Service | 'trainer' | 'gift';

/** Whether each is to be had in a conversation, in the order of their buttons. */
const OFFERS: Record<Counter, (conversation: Conversation) => boolean> = {
  forge: ({ recipes }) => recipes.length > 0,
  ferry: ({ crossings }) => crossings.length > 0,
  shop: ({ offers }) => offers.length > 0,
  trainer: ({ talk }) => talk.courses.length > 0,
  gift: ({ talk }) => talk.takes_gift,
};

/** The one that they are known for. */
export function serviceOf(npc: Npc | undefined): Service | null {
  if (npc?.forges) return 'forge';
  if (npc?.ferries) return 'ferry';
  return npc?.sells.length ? 'shop' : null;
}

export function isCounter(name: string): name is Counter {
  return name in OFFERS;
}

export function countersOf(conversation: Conversation): Counter[] {
  return Object.keys(OFFERS)
    .filter(isCounter)
    .filter((counter) => OFFERS[counter](conversation));
}
