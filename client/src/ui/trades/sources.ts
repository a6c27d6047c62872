// Where an ingredient can be come by.

import type { Creature } from '../../generated/Creature';
import type { Npc } from '../../generated/Npc';
import type { Pack } from '../../generated/Pack';

export interface Sources {
  /** The nearest. */
  seller: Npc | undefined;
  /** Likewise, of those who have it only on some days. */
  occasionalSeller: Npc | undefined;
  /** The lowest in level of those that yield it. */
  creature: Creature | undefined;
  isFished: boolean;
  /** The course that has a craft for it. */
  course: string | undefined;
  isForged: boolean;
}

/** How far off a place is. */
export type Remoteness = (place: string) => number;

function sells(npc: Npc, item: string): boolean {
  return Object.values(npc.routine).some(({ shut, sells }) => !shut && (sells ?? npc.sells).includes(item));
}

function yields(pack: Pack, { loot, harvest }: Creature, item: string): boolean {
  const tables = harvest ? [...loot, harvest.loot] : loot;
  return tables.some((table) => pack.loot[table]?.finds.some(({ items }) => items.includes(item)));
}

function lowestLevel({ habitats }: Creature): number {
  return Math.min(...habitats.map(({ levels }) => levels[0]));
}

export function sourcesOf(pack: Pack, item: string, remoteness: Remoteness): Sources {
  const people = Object.values(pack.npcs).sort((a, b) => remoteness(a.place) - remoteness(b.place));
  return {
    seller: people.find((npc) => sells(npc, item)),
    occasionalSeller: people.find(({ specials }) => specials.includes(item)),
    creature: Object.values(pack.creatures)
      .filter((creature) => creature.habitats.length > 0 && yields(pack, creature, item))
      .sort((a, b) => lowestLevel(a) - lowestLevel(b))[0],
    isFished: Object.values(pack.shoals).some((shoal) => shoal.item === item),
    course: Object.values(pack.crafts).find(({ makes }) => makes.item === item)?.course,
    isForged: Object.values(pack.recipes).some(({ makes }) => 'item' in makes && makes.item === item),
  };
}
