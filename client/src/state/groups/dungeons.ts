// Dungeons: their gates on this island, and how the player's copy of one stands.

import { computed, signal } from '@preact/signals';
import type { Boss } from '../../generated/Boss';
import type { Delve } from '../../generated/Delve';
import type { Dungeon } from '../../generated/Dungeon';
import type { Pack } from '../../generated/Pack';
import type { Place } from '../../generated/Place';
import { lairs, place } from '../game';
import { land, pack } from '../session';
import { distanceFromHero, world } from '../world';

/** The server lets a hero in from this near. */
const GATE_REACH = 6;
const GATE_SIGHT = 70;

export interface Gate {
  dungeon: Dungeon;
  at: [number, number];
}

export function dungeonOn({ dungeons }: Pack, island: string | undefined): Dungeon | undefined {
  return Object.values(dungeons).find((dungeon) => dungeon.island === island);
}

export function isInADungeon({ rank }: Boss): boolean {
  return rank === 'room' || rank === 'dungeon';
}

/** A dungeon's mouth is safe too, but has none of a town's comforts. */
export function isTown(content: Pack, { safe, island }: Place): boolean {
  return safe && !dungeonOn(content, island);
}

export const inTown = computed(() => Boolean(pack.value && place.value && isTown(pack.value, place.value)));
export const dungeonHere = computed(() =>
  pack.value ? dungeonOn(pack.value, land.value?.island) : undefined,
);
/** A dungeon's maps mark its rooms instead. */
export const markedLairs = computed(() => (dungeonHere.value ? [] : lairs.value));
export const delve = signal<Delve | null>(null);

export const gates = computed(() =>
  Object.values(pack.value?.dungeons ?? {}).flatMap((dungeon): Gate[] => {
    const centre = land.value?.centres[dungeon.gate];
    const [east, south] = dungeon.gate_at;
    return centre ? [{ dungeon, at: [centre[0] + east, centre[1] + south] }] : [];
  }),
);
export const gateInSight = signal<Gate | null>(null);
export const gateInReach = signal<Gate | null>(null);

export function surveyGates(): void {
  const gap = ({ at }: Gate) => distanceFromHero(...at);
  const [nearest] = gates.value.toSorted((a, b) => gap(a) - gap(b));
  gateInSight.value = nearest && gap(nearest) <= GATE_SIGHT ? nearest : null;
  gateInReach.value = nearest && gap(nearest) <= GATE_REACH ? nearest : null;
}

export function forgetDungeon(): void {
  delve.value = gateInSight.value = gateInReach.value = null;
}

world.listen({
  delve(current) {
    delve.value = current;
  },
});
