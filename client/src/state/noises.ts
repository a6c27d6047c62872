// The creatures that are heard and not seen, and townspeople's alarms, for the captions.

import type { Unit } from '../net/replica';
import { Feed } from './feeds';
import { live } from './live';

/** Clockwise, from the way that the camera looks. */
export const SIDES = ['ahead', 'right', 'behind', 'left'] as const;
export type Side = (typeof SIDES)[number];

const EARSHOT = 34;
const CAPTION_SECONDS = 3.5;
/** A kind that goes on making noise is captioned again only after this long. */
const REPEAT_MILLISECONDS = 12_000;

export const noises = new Feed<{ creature: string; side: Side }>(2, CAPTION_SECONDS);
export const alarms = new Feed<{ unit: number; npc: string; side: Side }>(1, CAPTION_SECONDS);

const lastHeard = new Map<string, number>();

export function sideOf(east: number, south: number, cameraFacing: number): Side {
  const quarters = Math.round((cameraFacing - Math.atan2(east, south)) / (Math.PI / 2));
  return SIDES.at(quarters % SIDES.length) ?? 'ahead';
}

export function overhear(creature: string, { x, z }: { x: number; z: number }): void {
  const hero = live.hero();
  const now = performance.now();
  if (!hero || Math.hypot(x - hero.x, z - hero.z) > EARSHOT) return;
  if (now < (lastHeard.get(creature) ?? Number.NEGATIVE_INFINITY) + REPEAT_MILLISECONDS) return;
  lastHeard.set(creature, now);
  noises.post({ creature, side: sideOf(x - hero.x, z - hero.z, live.cameraFacing) });
}

export function overhearAlarm(npc: string, { summary, x, z }: Unit): void {
  const hero = live.hero();
  if (hero) alarms.post({ unit: summary.unit, npc, side: sideOf(x - hero.x, z - hero.z, live.cameraFacing) });
}
