// The spot on this island to make for: the goal's marker, whoever it stands for, or the ferry that leads to it.

import { computed, signal } from '@preact/signals';
import type { Marker } from '../generated/Marker';
import type { Step } from '../generated/Step';
import type { Unit, UnitSummary } from '../net/replica';
import { commands } from './commands';
import { hail } from './conversation';
import { runErrand } from './errands';
import { belongings } from './game';
import { currentGoal, type Goal } from './goals';
import { type Haunt, haunts } from './haunts';
import { creatureOf, isInPlainSight } from './nature';
import { inReplay } from './replay/showing';
import { land } from './session';
import { distanceFromHero, reach, unitsNear } from './world';

/** This near its marker, a step's creatures are pointed out themselves. */
const SEARCH_RANGE = 24;
/** This near a marker that stands for a stretch of ground, the hero is there. */
const GROUND_RANGE = 10;

export interface Waypoint {
  /** A unit moves, and the waypoint with it. */
  spot: { readonly x: number; readonly z: number };
  unit?: Unit;
  /** How near is near enough. */
  range: number;
}

/** The goal's marker if it is on this island, and otherwise the ferry's. */
export function markerOn(island: string, people: Haunt[], { marker }: Goal): Marker | undefined {
  if (!marker || marker.island === island) return marker ?? undefined;
  const ferry = people.find(({ npc }) => npc.ferries);
  return ferry && { island, place: ferry.place, at: ferry.at, npc: ferry.npc.id };
}

export const localMarker = computed(
  () => currentGoal.value && land.value && markerOn(land.value.island, haunts.value, currentGoal.value),
);
export const waypoint = signal<Waypoint | null>(null);
/** To the nearest pace, and zero once the hero is there. */
export const pacesLeft = signal(0);
/** Whether the waypoint is a creature that has joined a fight. */
export const isEngaged = signal(false);
/** Where the scene last drew the waypoint, from -1 to 1 across and up. Behind the camera, only its direction counts. */
export const sighting = { x: 0, y: -1, isAhead: false };

function isSoughtBy(step: Step, unit: UnitSummary): boolean {
  if (step.kind === 'fell') return 'boss' in unit.kind && unit.kind.boss.id === step.boss;
  const sought = 'creature' in step ? step.creature : step.kind === 'do' && step.summons[0]?.creature;
  return Boolean(sought) && creatureOf(unit)?.id === sought;
}

function findUnit(marker: Marker | null | undefined, step: Step | undefined): Unit | undefined {
  if (marker?.npc)
    return unitsNear(Number.POSITIVE_INFINITY, ({ kind }) => 'npc' in kind && kind.npc.id === marker.npc)[0];
  if (!step || (marker && distanceFromHero(...marker.at) > 2 * SEARCH_RANGE)) return undefined;
  return unitsNear(SEARCH_RANGE, (unit) => isInPlainSight(unit) && isSoughtBy(step, unit))[0];
}

function findWaypoint(): Waypoint | null {
  const [goal, marker] = [currentGoal.value, localMarker.value];
  const step = goal?.kind === 'step' ? goal.step : undefined;
  const unit = findUnit(marker, step);
  if (unit) return { spot: unit, unit, range: reach() };
  const pile = step?.kind === 'do' && step.feat === 'loot' ? belongings.value?.piles.at(-1) : undefined;
  const [x, z] = (pile ?? marker)?.at ?? [];
  if (x === undefined || z === undefined) return null;
  const isExact = pile || marker?.npc || step?.kind === 'find' || step?.kind === 'escort';
  return { spot: { x, z }, range: isExact ? reach() : GROUND_RANGE };
}

export function surveyWaypoint(): void {
  const [found, held] = [inReplay.value ? null : findWaypoint(), waypoint.value];
  if (found?.unit !== held?.unit || found?.spot.x !== held?.spot.x || found?.spot.z !== held?.spot.z)
    waypoint.value = found;
  isEngaged.value = found?.unit?.summary.bearing.fighting ?? false;
  const distance = found ? distanceFromHero(found.spot.x, found.spot.z) : 0;
  pacesLeft.value = found && distance > found.range ? Math.round(distance) : 0;
}

/** Does what a click on the spot would, however far off it is. */
export function makeForWaypoint(): void {
  if (!waypoint.value) return;
  const { spot, unit } = waypoint.value;
  if (unit && 'npc' in unit.summary.kind) runErrand(unit, () => hail(unit.summary.unit));
  else commands.walkTo(spot.x, spot.z);
}
