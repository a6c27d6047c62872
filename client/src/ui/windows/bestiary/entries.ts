// Which creatures the field guide lists, where each lives, and how much of it the player has learnt.

import type { Belongings } from '../../../generated/Belongings';
import type { Boss } from '../../../generated/Boss';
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

/** The part of a habitat that the guide never reads. */
const ONE_GROUP = {
  at: null,
  on: 'anywhere',
  groups: 1,
  group_size: [1, 1],
  respawn: 0,
} satisfies Partial<Habitat>;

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

function callsUp({ moves, ordeals }: Boss, id: string): boolean {
  const means = [
    ...moves.flatMap((move) => [...move.effects, ...move.on_self]),
    ...ordeals.map(({ trial }) => trial),
  ];
  return means.some((each) => 'creature' in each && each.creature === id);
}

/** Where one that lives nowhere in the open is met: in dungeons' rooms, and beside the bosses that call it up. */
function postsOf({ dungeons, bosses }: Pack, id: string): Habitat[] {
  const post = (place: string, level: number): Habitat => ({
    place,
    levels: [level, level],
    when: [],
    ...ONE_GROUP,
  });
  const inRooms = Object.values(dungeons).flatMap(({ rooms, level }) =>
    rooms
      .filter(({ troops }) => troops.some(({ creature }) => creature === id))
      .map(({ place }) => post(place, level)),
  );
  const callers = Object.values(bosses).filter((boss) => callsUp(boss, id));
  return [...inRooms, ...callers.map(({ clearing, level }) => post(clearing, level))];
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
  const homesOf = ({ id, habitats }: Creature) => (habitats.length > 0 ? habitats : postsOf(pack, id));
  return creatures
    .filter(isInGuide)
    .flatMap((own) => {
      const keeps = (other: Creature) => brings(pack, other, own.id) && homesOf(other).length > 0;
      const host = homesOf(own).length > 0 ? undefined : creatures.find(keeps);
      const habitats = homesOf(host ?? own).toSorted((a, b) => a.levels[0] - b.levels[0]);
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
