// What a townsperson is sought out for, and its mark on the maps.

import type { Npc } from '../../generated/Npc';
import type { Pack } from '../../generated/Pack';
import type { Period } from '../../generated/Period';
import { GLYPHS, Icon } from '../parts/icon';

export const AMENITIES = ['forge', 'ferry', 'shop', 'trainer', 'temple'] as const;
export type Amenity = (typeof AMENITIES)[number];

export function isSelling({ routine, sells }: Npc, hour: Period): boolean {
  return !routine[hour].shut && (routine[hour].sells ?? sells).length > 0;
}

/** The rarest first. A shop counts only while it is open. */
export function amenitiesOf(npc: Npc, hour: Period, { courses }: Pack): Amenity[] {
  const offers: Record<Amenity, boolean> = {
    forge: npc.forges,
    ferry: npc.ferries,
    temple: npc.absolves,
    shop: isSelling(npc, hour),
    trainer: Object.values(courses).some(({ trainer }) => trainer === npc.id),
  };
  return (Object.keys(offers) as Amenity[]).filter((amenity) => offers[amenity]);
}

export function AmenityMark({ amenity }: { amenity: Amenity }) {
  return (
    <span class={`medal service ${amenity}`}>
      <Icon id={GLYPHS[amenity]} />
    </span>
  );
}
