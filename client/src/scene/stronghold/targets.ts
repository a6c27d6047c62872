// What the pointer can be on in this frame, as upright capsules on the screen, and which of them it means.

export type TargetKind = 'flag' | 'foe' | 'friend' | 'lair' | 'building';

/** In the page's pixels. */
export interface Target {
  kind: TargetKind;
  /** Of its unit, or of a flag's bounty. */
  key: number;
  x: number;
  foot: number;
  head: number;
  radius: number;
}

export interface Picked {
  unit: number | null;
  bounty: number | null;
}

/** How near a pointer must come to the smallest thing, in pixels. */
export const REACH = { mouse: 16, touch: 26 };
/** Added to a miss, which is 1 at a target's edge: what is small and moves comes before what is easy to hit. */
const HANDICAPS: Record<TargetKind, number> = { flag: 0, foe: 0, friend: 0.05, lair: 0.6, building: 0.6 };
/** One who offers a bounty on a head means an enemy, though friends crowd round it. A spy looks like a friend. */
const HUNTING: Partial<Record<TargetKind, number>> = { foe: 0, lair: 0.6, friend: 1.6 };

export function pick(
  targets: readonly Target[],
  x: number,
  y: number,
  reach: number,
  isHunting = false,
): Picked {
  let best: Target | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const target of targets) {
    const handicap = (isHunting ? HUNTING : HANDICAPS)[target.kind];
    const along = Math.max(target.head - y, y - target.foot, 0);
    const miss = Math.hypot(x - target.x, along) / Math.max(target.radius, reach);
    if (handicap === undefined || miss > 1 || miss + handicap >= least) continue;
    best = target;
    least = miss + handicap;
  }
  const key = best?.key ?? null;
  return best?.kind === 'flag' ? { unit: null, bounty: key } : { unit: key, bounty: null };
}
