// The hero's fishing line: whether one can be cast, how it fares, and what came of it.

import { signal } from '@preact/signals';
import type { Angling } from '../generated/Angling';
import type { Ground } from '../generated/Ground';
import type { Spot } from '../net/ground';
import { heightAt } from '../scene/land/heights';
import { Feed } from './feeds';
import { land, pack } from './session';
import { hasRankFor } from './training';
import { world } from './world';

/** A little short of the server's reach and beyond its depth, so that what is offered is not refused. */
const CASTS = [3, 4, 5, 6.5];
const DEPTH = 0.35;
const BEARINGS = 16;
const OUTCOME_SECONDS = 3.5;

export interface Line {
  isBitten: boolean;
}

export type Outcome = { landed: string } | 'early' | 'late';

export const line = signal<Line | null>(null);
export const outcomes = new Feed<Outcome>(1, OUTCOME_SECONDS);

export function isByWater(ground: Ground, { x, z }: Spot): boolean {
  for (let bearing = 0; bearing < BEARINGS; bearing++) {
    const angle = (2 * Math.PI * bearing) / BEARINGS;
    const isDeep = (far: number) =>
      heightAt(ground, x + far * Math.sin(angle), z + far * Math.cos(angle)) <= -DEPTH;
    if (CASTS.some(isDeep)) return true;
  }
  return false;
}

export function canCast(): boolean {
  const { hero } = world;
  if (!hero || !land.value || hero.speed > 0 || hero.summary.bearing.fighting) return false;
  return Object.values(pack.value?.shoals ?? {}).some(hasRankFor) && isByWater(land.value.ground, hero);
}

export function followLine(news: Angling): void {
  const out = line.value;
  if (typeof news === 'object' && 'cast' in news) {
    outcomes.clear();
    line.value = { isBitten: false };
  } else if (news === 'bite') {
    line.value = out && { isBitten: true };
  } else {
    if (news === 'lost') outcomes.post(out?.isBitten ? 'late' : 'early');
    else if (news !== 'reeled') outcomes.post(news);
    line.value = null;
  }
}

world.listen({ angling: followLine, welcome: () => followLine('reeled') });
