// The ground on this island where contests are held, and whether the hero is at it.

import { computed, signal } from '@preact/signals';
import { land, pack } from '../session';
import { distanceFromHero } from '../world';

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
