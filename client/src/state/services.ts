// What a townsperson does for a player, besides talking.

import type { Npc } from '../generated/Npc';

export const SERVICES = ['forge', 'ferry', 'shop'] as const;
export type Service = (typeof SERVICES)[number];

export function serviceOf(npc: Npc | undefined): Service | null {
  if (npc?.forges) return 'forge';
  if (npc?.ferries) return 'ferry';
  return npc?.sells.length ? 'shop' : null;
}

export function isService(name: string): name is Service {
  return SERVICES.some((service) => service === name);
}
