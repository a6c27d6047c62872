// The bestiary's notes: how much each shows, their orders, and each monster's table of loot.

import type { Creature } from '../../../../generated/Creature';
import type { Family } from '../../../../generated/Family';
import type { Pack } from '../../../../generated/Pack';
import type { Quiver } from '../../../../generated/Quiver';
import type { StudyView } from '../../../../generated/StudyView';
import { type Drop, dropsOf } from '../../../windows/bestiary/lore';
import { isAmmunition, takes } from '../equipment/quiver';

/** The star from which each thing is given. */
export const STAR = { loot: 1, studied: 2, mastered: 3 };

export const ORDERS = ['wave', 'name', 'kills', 'stars'] as const;
export type Order = (typeof ORDERS)[number];

export interface Note {
  creature: Creature;
  family: Family;
  stage: 'hidden' | 'silhouette' | 'tracked';
  study: Omit<StudyView, 'creature'>;
  /** The first in which it comes. */
  wave: number | undefined;
}

const UNSTUDIED = { kills: 0, tracked: false, unlocked: 0, stars: 0, progress: null, figures: null };

function stageOf({ kills, tracked }: Note['study']): Note['stage'] {
  if (tracked) return 'tracked';
  return kills > 0 ? 'silhouette' : 'hidden';
}

/** One for each monster of a family, in the order in which the waves bring them. */
export function notesOf({ arena, creatures, families }: Pack, studies: readonly StudyView[]): Note[] {
  const never = arena.waves.last + 1;
  return Object.values(families)
    .flatMap((family) =>
      family.members.flatMap(({ creature: id }) => {
        const creature = creatures[id];
        const study = studies.find((each) => each.creature === id) ?? UNSTUDIED;
        const wave = arena.waves.bands.find((band) => band.creatures.includes(id))?.from_wave;
        return creature ? { creature, family, stage: stageOf(study), study, wave } : [];
      }),
    )
    .sort((a, b) => (a.wave ?? never) - (b.wave ?? never));
}

/** Hidden notes come last, and a name that is not yet known places nothing. */
export function ordered(notes: readonly Note[], order: Order, nameOf: (note: Note) => string): Note[] {
  const at = (stage: Note['stage']) => notes.filter((note) => note.stage === stage);
  const seen = notes.filter(({ stage }) => stage !== 'hidden');
  switch (order) {
    case 'wave':
      return [...seen, ...at('hidden')];
    case 'name':
      return [
        ...at('tracked').sort((a, b) => nameOf(a).localeCompare(nameOf(b))),
        ...at('silhouette'),
        ...at('hidden'),
      ];
    case 'kills':
      return notes.toSorted((a, b) => b.study.kills - a.study.kills);
    case 'stars':
      return seen
        .filter(({ study }) => study.stars > 0)
        .sort((a, b) => b.study.stars - a.study.stars || b.study.kills - a.study.kills);
  }
}

export interface LootSlot extends Pick<Drop, 'item' | 'chance'> {
  /** Otherwise it shows as a silhouette. */
  revealed: boolean;
  /** Whether it needs a star that the monster lacks. */
  withheld: boolean;
}

export interface Finder {
  found: readonly string[];
  /** Gear that none of them can wear never drops. */
  classes: readonly string[];
  /** Nor does ammunition that the leader's weapon cannot shoot. */
  quiver?: Quiver | undefined;
}

/** What any monster drops, and then its own table, with gear last. */
export function lootOf(
  pack: Pack,
  { creature, study }: Note,
  { found, classes, quiver }: Finder,
): LootSlot[] {
  const gearOf = (item: string) => pack.items[item]?.gear;
  const canDrop = (item: string) => {
    const wearers = gearOf(item)?.classes ?? [];
    return wearers.length === 0 || wearers.some((wearer) => classes.includes(wearer));
  };
  const slotsOf = (tables: readonly string[], withheld: boolean) => {
    const chances = new Map<string, number>();
    for (const find of tables.flatMap((table) => pack.loot[table]?.finds ?? []))
      for (const { item, chance } of dropsOf({ ...find, items: find.items.filter(canDrop) }, [1, 1]))
        chances.set(item, 1 - (1 - chance) * (1 - (chances.get(item) ?? 0)));
    const isGear = ({ item }: LootSlot) => Number(Boolean(gearOf(item)));
    return [...chances]
      .filter(([item]) => !isAmmunition(pack, item) || takes(quiver, item))
      .map(([item, chance]) => ({
        item,
        chance,
        withheld,
        revealed: study.stars >= STAR.mastered || found.includes(item),
      }))
      .sort((a, b) => isGear(a) - isGear(b) || b.chance - a.chance);
  };
  return [...slotsOf([pack.arena.rewards.scraps], false), ...slotsOf(creature.loot, study.stars < STAR.loot)];
}
