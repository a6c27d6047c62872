// The ground on this island where contests are held, whether the hero is at it, and who struck them there.

import { computed, signal } from '@preact/signals';
import type { UnitKind } from '../../generated/UnitKind';
import { land, pack } from '../session';
import { distanceFromHero, world } from '../world';

/** This far outside it, a player is told of it in time to choose. */
const APPROACH = 15;

export const contestGround = computed(() => {
  const place = pack.value?.places[pack.value.ladder.groups.contest?.place ?? ''];
  const at = place && land.value?.centres[place.id];
  return place && at ? { at, radius: place.radius } : null;
});
export const isAtContest = signal(false);

export function surveyContest(): void {
  const ground = contestGround.value;
  isAtContest.value = ground !== null && distanceFromHero(...ground.at) <= ground.radius + APPROACH;
}

let lastRival: UnitKind | null = null;

/** The news of a fall says what kind of thing killed, but has no player's name. Their last blow had. */
export function nameKiller(killer: UnitKind | null): UnitKind | null {
  return killer && 'hero' in killer ? lastRival : killer;
}

world.listen({
  hit({ unit, by }) {
    const kind = world.units.get(by ?? -1)?.summary.kind;
    if (unit === world.welcome?.you && kind && 'hero' in kind) lastRival = kind;
  },
});
