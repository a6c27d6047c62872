// What the pack says of how a kind of unit looks and sounds.

import type { Creature } from '../../generated/Creature';
import type { GearView } from '../../generated/GearView';
import type { Pack } from '../../generated/Pack';
import type { UnitKind } from '../../generated/UnitKind';
import type { Voice } from '../../generated/Voice';
import type { Attire } from '../bodies/wardrobe';

export interface Role {
  rank: 'hero' | 'ally' | 'creature' | 'companion' | 'boss' | 'npc';
  /** The pack's entry, which for a hero is the class. */
  id: string;
  /** Of a creature or a companion. */
  creature?: Creature;
  /** Whether it works, looks about and talks, as a beast or a notice board does not. */
  isPerson: boolean;
  body: string;
  scale: number;
  attire: Attire[];
  /** Its player's own colours, which are also the last of its attire. */
  dyes: readonly number[];
  voice: Voice | null;
  /** Of its sparks, and of the bursts of its telegraphed blows. */
  colour: string;
}

/** For a beast with no element. */
export const DUST = '#d8c4a0';

/** Heroes and the Arena's allies fight alike: with no warnings, and lying where they fall. */
export function isChampion(rank: Role['rank']): boolean {
  return rank === 'hero' || rank === 'ally';
}

/** Gear is worn over what a job gives. */
export function attireOf(pack: Pack, gear: readonly GearView[], job: string | null = null): Attire[] {
  const livery = pack.jobs[job ?? '']?.outfit;
  const worn = gear.flatMap(({ item, tier }) => {
    const outfit = pack.items[item]?.gear?.outfit;
    return outfit ? [{ outfit, tier }] : [];
  });
  return livery ? [{ outfit: livery }, ...worn] : worn;
}

export function dyed(role: Role, dyes: readonly number[]): Role {
  return dyes.length > 0 ? { ...role, dyes, attire: [...role.attire, { dyes }] } : role;
}

export function roleOf(pack: Pack, kind: UnitKind): Role {
  const role = (
    rank: Role['rank'],
    id: string,
    entry?: { body: string; scale?: number; element?: string },
    attire: Attire[] = [],
  ) => {
    if (!entry) throw new Error(`The pack has no ${rank} "${id}"`);
    const { body, scale = 1, element = '' } = entry;
    const voice = pack.bodies[body]?.voice ?? null;
    const isPerson = isChampion(rank) || (rank === 'npc' && pack.npcs[id]?.station !== 'thing');
    return {
      rank,
      id,
      isPerson,
      body,
      scale,
      attire,
      dyes: [],
      voice,
      colour: pack.elements[element]?.colour ?? DUST,
    };
  };
  if ('hero' in kind) {
    const { class: id, job, gear } = kind.hero;
    return role('hero', id, pack.classes[id], attireOf(pack, gear, job));
  }
  const beast = (rank: Role['rank'], id: string): Role => {
    const creature = pack.creatures[id];
    return { ...role(rank, id, creature), creature };
  };
  if ('creature' in kind) return beast('creature', kind.creature.id);
  if ('companion' in kind) return beast('companion', kind.companion.id);
  if ('ally' in kind) return role('ally', kind.ally.id, pack.allies[kind.ally.id]);
  if ('boss' in kind) return role('boss', kind.boss.id, pack.bosses[kind.boss.id]);
  if ('building' in kind) throw new Error(`The building "${kind.building.id}" has no body`);
  return role('npc', kind.npc.id, pack.npcs[kind.npc.id]);
}
