// The page's one replica of the world, and the way out to the server.

import type { Intent } from '../generated/Intent';
import { Replica, type Unit, type UnitSummary } from '../net/replica';

/** The connection points `send` at its current socket. With none, what is sent is dropped. */
export const outbox = { send(_intent: Intent): void {} };

export const world = new Replica(
  (intent) => outbox.send(intent),
  () => performance.now(),
);

/** How near a pile or a townsperson must be. */
export function reach(): number {
  return world.welcome?.reach ?? 0;
}

/** The pack's entry for a unit, if it is a townsperson. */
export function npcOf(unit: number): string | undefined {
  const kind = world.units.get(unit)?.summary.kind;
  return kind && 'npc' in kind ? kind.npc.id : undefined;
}

export function distanceFromHero(x: number, z: number): number {
  const { hero } = world;
  return hero ? Math.hypot(x - hero.x, z - hero.z) : Number.POSITIVE_INFINITY;
}

/** The units that pass `test` within `range` of the hero, nearest first. */
export function unitsNear(range: number, test: (unit: UnitSummary) => boolean): Unit[] {
  const distance = (unit: Unit) => distanceFromHero(unit.x, unit.z);
  return [...world.units.values()]
    .filter((unit) => test(unit.summary) && distance(unit) <= range)
    .sort((a, b) => distance(a) - distance(b));
}
