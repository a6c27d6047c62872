// The steps of a first reign, each ended by doing it, and the counsel that follows them.

import type { Adventurer } from '../../../generated/Adventurer';
import type { Holding } from '../../../generated/Holding';
import type { Pack } from '../../../generated/Pack';
import type { Reign } from '../../../generated/Reign';
import type { Selection } from '../../../state/stronghold';
import type { Page } from '../frame/screen';
import { type Quarter, quarterOf } from '../works/facts';

export interface Realm {
  pack: Pack;
  reign: Reign;
  holdings: readonly Holding[];
  adventurers: readonly Adventurer[];
  selection: Selection | null;
}

/** A control that the guide can light up. */
export type Target = Page | Quarter | 'resume' | 'hasten';

export interface Step {
  name: string;
  targets: Target[];
  /** Without this, it waits for its button. */
  isDone?(realm: Realm): boolean;
}

/** Whether the ruler has more of a quarter than a reign begins with. */
function hasBuilt(quarter: Quarter): (realm: Realm) => boolean {
  return ({ pack: { buildings, stronghold }, holdings }) => {
    const count = (ids: string[]) =>
      ids.filter((id) => buildings[id] && quarterOf(buildings[id]) === quarter).length;
    return count(holdings.map(({ building }) => building)) > count([stronghold.seat, ...stronghold.opening]);
  };
}

function isExploring({ reign }: Realm): boolean {
  return reign.bounties.some(({ task }) => 'explore' in task);
}

/** The server keeps a player's place in this list, so a new step goes at its end. */
export const STEPS: Step[] = [
  { name: 'welcome', targets: [] },
  { name: 'guild', targets: ['build', 'guilds'], isDone: hasBuilt('guilds') },
  { name: 'resume', targets: ['resume'], isDone: ({ reign }) => reign.pace > 0 },
  { name: 'house', targets: ['build', 'homes'], isDone: hasBuilt('homes') },
  { name: 'defence', targets: ['build', 'defence'], isDone: hasBuilt('defence') },
  {
    name: 'adventurer',
    targets: ['adventurers'],
    isDone: ({ adventurers, selection }) =>
      selection !== null && 'unit' in selection && adventurers.some(({ unit }) => unit === selection.unit),
  },
  { name: 'bounty', targets: ['bounties'], isDone: isExploring },
  { name: 'pace', targets: ['hasten'], isDone: ({ reign }) => reign.pace > 1 },
  { name: 'farewell', targets: [] },
];

const GUILD_STEP = STEPS.findIndex(({ name }) => name === 'guild');

/** The first step from `step` on that is still to be done. Without a guild, as in a new reign, the rest cannot be. */
export function firstUndone(step: number, realm: Realm): number {
  if (step > GUILD_STEP && STEPS[step]?.isDone && !hasBuilt('guilds')(realm)) return GUILD_STEP;
  return STEPS[step]?.isDone?.(realm) ? firstUndone(step + 1, realm) : step;
}

export const COUNSELS = [
  'ended',
  'besieged',
  'guild',
  'repair',
  'defence',
  'explore',
  'attack',
  'raze',
] as const;

export interface Counsel {
  name: (typeof COUNSELS)[number];
  about?: Holding;
}

/** What most needs the ruler now. */
export function counselFor(realm: Realm): Counsel {
  const { pack, reign, holdings } = realm;
  if (reign.ending) return { name: 'ended' };
  const seat = holdings.find(({ building }) => building === pack.stronghold.seat);
  if (seat?.under_attack) return { name: 'besieged', about: seat };
  if (!hasBuilt('guilds')(realm)) return { name: 'guild' };
  if (seat && seat.repair !== null && !seat.works) return { name: 'repair', about: seat };
  if (!hasBuilt('defence')(realm)) return { name: 'defence' };
  const lairs = holdings.filter(({ building }) => pack.buildings[building]?.purpose.kind === 'lair');
  const [nearest] = lairs.toSorted((a, b) => Math.hypot(...a.at) - Math.hypot(...b.at));
  if (!nearest) return { name: isExploring(realm) ? 'raze' : 'explore' };
  const isWanted = ({ unit }: Holding) =>
    reign.bounties.some(({ task }) => 'attack' in task && task.attack.unit === unit);
  return lairs.some(isWanted) ? { name: 'raze' } : { name: 'attack', about: nearest };
}
