// Speaks for the server in tests of replays, and notes what is asked of it.

import type { Intent } from '../../generated/Intent';
import type { Pack } from '../../generated/Pack';
import type { Programme } from '../../generated/Programme';
import type { Showing } from '../../generated/Showing';
import type { UnitKind } from '../../generated/UnitKind';
import type { UnitView } from '../../generated/UnitView';
import type { Update } from '../../generated/Update';
import { applyFrame, forgetGame } from '../mirror';
import { pack } from '../session';
import { outbox } from '../world';

export const HERO = 1;
export const WOLF = 2;

export const PROGRAMME: Programme = {
  billing: { subject: { boss: 'alpha-wolf' }, won: false, length: 960 },
  seed: '3',
  first: 1000,
  last: 2000,
  hero_health: [100, 80],
  foe_health: [100, 95],
  highlights: [
    { tick: 1200, what: { caught: { skill: 'pounce' } } },
    { tick: 1500, what: 'drank' },
    { tick: 1950, what: { caught: { skill: 'pounce' } } },
    { tick: 1960, what: { fell: { skill: 'bite' } } },
  ],
};

const sent: Intent[] = [];

/** Since the last call. A request of the replay's is given bare. */
export function asked(): unknown[] {
  return sent.splice(0).map((intent) => ('replay' in intent ? intent.replay : intent));
}

export function hear(tick: number, ...updates: Update[]): void {
  applyFrame({ tick, updates });
}

export function welcome(replay: boolean): Update {
  return { welcome: { you: HERO, island: 'ramalta', reach: 0, arena: false, stronghold: false, replay } };
}

export function appearance(unit: number, kind: UnitKind, health = 100): Update {
  const bearing: Partial<UnitView['bearing']> = { statuses: [], stance: 'upright', rival: null };
  const vitals = { health, max_health: 100, shield: 0 };
  const motion = { at: [0, 0], velocity: [0, 0], facing: 0 };
  return { appeared: { unit, kind, level: 1, motion, vitals, bearing } as UnitView };
}

/** As after a seek. */
export function cutTo(tick: number, showing: Partial<Showing> = {}, ...more: Update[]): void {
  hear(
    tick,
    welcome(true),
    { showing: { pace: 'paused', taken_over: null, battlefield: null, ...showing } },
    appearance(HERO, { hero: { class: 'mage', name: '', job: null } } as UnitKind),
    appearance(WOLF, { boss: { id: 'alpha-wolf' } } as UnitKind),
    ...more,
  );
}

export function goHome(content: Pack): void {
  forgetGame();
  pack.value = content;
  outbox.send = (intent) => sent.push(intent);
  hear(100, welcome(false));
  asked();
}
