// What the pack says of how a kind of unit looks and sounds.

import type { Pack } from '../../generated/Pack';
import type { UnitKind } from '../../generated/UnitKind';
import type { Voice } from '../../generated/Voice';

export interface Role {
  rank: 'hero' | 'creature' | 'boss' | 'npc';
  /** The pack's entry, which for a hero is the class. */
  id: string;
  body: string;
  scale: number;
  voice: Voice | null;
  /** Of its sparks, and of the bursts of its telegraphed blows. */
  colour: string;
}

/** For a beast with no element. */
export const DUST = '#d8c4a0';

export function roleOf(pack: Pack, kind: UnitKind): Role {
  const role = (
    rank: Role['rank'],
    id: string,
    entry?: { body: string; scale?: number; element?: string },
  ) => {
    if (!entry) throw new Error(`The pack has no ${rank} "${id}"`);
    const { body, scale = 1, element = '' } = entry;
    const voice = pack.bodies[body]?.voice ?? null;
    return { rank, id, body, scale, voice, colour: pack.elements[element]?.colour ?? DUST };
  };
  if ('hero' in kind) return role('hero', kind.hero.class, pack.classes[kind.hero.class]);
  if ('creature' in kind) return role('creature', kind.creature.id, pack.creatures[kind.creature.id]);
  if ('boss' in kind) return role('boss', kind.boss.id, pack.bosses[kind.boss.id]);
  return role('npc', kind.npc.id, pack.npcs[kind.npc.id]);
}
