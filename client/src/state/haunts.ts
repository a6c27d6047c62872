// Where townspeople's routines put them at this hour.

import { computed } from '@preact/signals';
import type { Npc } from '../generated/Npc';
import type { Period } from '../generated/Period';
import { almanac } from './almanac';
import { land, pack } from './session';

export interface Haunt {
  npc: Npc;
  place: string;
  /** Where their shift starts. */
  at: [number, number];
}

export const period = computed((): Period => almanac.value?.now.period ?? 'day');

export function placeOf(npc: Npc, hour: Period): string {
  return npc.routine[hour].place ?? npc.place;
}

/** There is none for someone on another island, or for a ward, who has no routine. */
export function hauntOf(
  npc: Npc,
  hour: Period,
  centres: Record<string, [number, number]>,
): Haunt | undefined {
  const place = placeOf(npc, hour);
  const centre = centres[place];
  if (!centre || npc.station === 'ward') return undefined;
  const [east, south] = npc.routine[hour].at ?? npc.at;
  return { npc, place, at: [centre[0] + east, centre[1] + south] };
}

/** Of everyone on the hero's island. */
export const haunts = computed(() =>
  Object.values(pack.value?.npcs ?? {}).flatMap(
    (npc) => hauntOf(npc, period.value, land.value?.centres ?? {}) ?? [],
  ),
);
