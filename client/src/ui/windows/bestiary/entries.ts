// Which creatures the field guide lists, where each lives, and how much of it the player has learnt.

import type { Belongings } from '../../../generated/Belongings';
import type { Creature } from '../../../generated/Creature';
import type { Habitat } from '../../../generated/Habitat';
import type { Pack } from '../../../generated/Pack';
import type { Place } from '../../../generated/Place';
import { killsOf } from '../../../state/hunt';
import type { Range } from './lore';

export interface Entry {
  /** One that comes with another has that one's habitats, and its hours unless it keeps its own. */
  creature: Creature;
  /** The creature that it lives with or is called up by. */
  host: string | null;
  levels: Range;
  /** The key of the name of the region where it is first met. */
  region: string;
}

export function isInGuide({ role, practice }: Creature): boolean {
  return role !== 'fixture' && !practice;
}

export function levelsOf(habitats: Habitat[]): Range {
  const levels = habitats.flatMap((habitat) => habitat.levels);
  return [Math.min(...levels), Math.max(...levels)];
}

function brings({ skills }: Pack, host: Creature, id: string): boolean {
  const effects = [...host.moves, skills[host.last_act ?? '']].flatMap((skill) =>
    skill ? [...skill.effects, ...skill.on_self] : [],
  );
  return [...host.company, ...effects].some((each) => 'creature' in each && each.creature === id);
}

/** The province that it lies furthest inside, or on an island that has none, the island. */
export function regionOf({ places }: Pack, { island, centre }: Place): string {
  const [x, z] = centre ?? [0, 0];
  const remoteness = ({ centre, radius }: Place) =>
    Math.hypot((centre?.[0] ?? 0) - x, (centre?.[1] ?? 0) - z) / radius;
  const [province] = Object.values(places)
    .filter((place) => place.island === island && place.province)
    .sort((a, b) => remoteness(a) - remoteness(b));
  return province ? `place-${province.id}` : `island-${island}`;
}

/** The weakest first, and each one's habitats likewise. */
export function entriesOf(pack: Pack): Entry[] {
  const creatures = Object.values(pack.creatures);
  return creatures
    .filter(isInGuide)
    .flatMap((own) => {
      const keeps = (other: Creature) => other.habitats.length > 0 && brings(pack, other, own.id);
      const host = own.habitats.length > 0 ? undefined : creatures.find(keeps);
      const habitats = (host ?? own).habitats.toSorted((a, b) => a.levels[0] - b.levels[0]);
      const home = pack.places[habitats[0]?.place ?? ''];
      if (!home) return [];
      const hours = host && own.when.length === 0 && { when: host.when, off_hours: host.off_hours };
      const creature = { ...own, habitats, ...hours };
      return { creature, host: host?.id ?? null, levels: levelsOf(habitats), region: regionOf(pack, home) };
    })
    .sort((a, b) => a.levels[0] - b.levels[0] || a.levels[1] - b.levels[1]);
}

export interface Acquaintance {
  met: boolean;
  /** Whether they have killed, gathered or tamed one, and so are told how it is best done. */
  mastered: boolean;
  kills: number;
  gathered: number;
  tamed: boolean;
}

export function acquaintanceWith(
  id: string,
  owned: Pick<Belongings, 'deeds' | 'tamed'> | null,
): Acquaintance {
  const kills = killsOf(owned?.deeds.creatures ?? [], id);
  const gathered = killsOf(owned?.deeds.gathered ?? [], id);
  const tamed = owned?.tamed.includes(id) ?? false;
  const mastered = kills > 0 || gathered > 0 || tamed;
  return { met: mastered || (owned?.deeds.met.includes(id) ?? false), mastered, kills, gathered, tamed };
}
