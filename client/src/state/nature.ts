// What the pack makes of a unit as it is now: friend or foe, in reach of a blow or not.

import type { Boss } from '../generated/Boss';
import type { Creature } from '../generated/Creature';
import type { Trait } from '../generated/Trait';
import type { UnitSummary } from '../net/replica';
import { hero } from './game';
import { pack } from './session';

/** How a unit stands to the hero. */
export type Attitude = 'hostile' | 'harmless' | 'thing' | 'friendly';

const ATTITUDES: Record<Creature['role'], Attitude> = {
  weak: 'hostile',
  horde: 'hostile',
  elite: 'hostile',
  collectable: 'harmless',
  passive: 'harmless',
  fixture: 'thing',
};

/** A stun that leaves its bearer taking this many times the damage has knocked it off its feet. */
const HELPLESS = 1.5;
/** One that leaves it taking no more than this share has turned it to stone. */
const STONY = 0.5;

/** There is none for a companion, which keeps only its creature's look. */
export function creatureOf({ kind }: Pick<UnitSummary, 'kind'>): Creature | undefined {
  return 'creature' in kind ? pack.peek()?.creatures[kind.creature.id] : undefined;
}

export function bossOf({ kind }: Pick<UnitSummary, 'kind'>): Boss | undefined {
  return 'boss' in kind ? pack.peek()?.bosses[kind.boss.id] : undefined;
}

/** Whether it is a hero in the same contest as the player's, on another side. */
export function isRival({ bearing }: Partial<UnitSummary>): boolean {
  const [own, theirs] = [hero.peek()?.bearing.rival, bearing?.rival];
  return typeof own === 'number' && typeof theirs === 'number' && own !== theirs;
}

export function attitudeOf(unit: Pick<UnitSummary, 'kind'> & Partial<UnitSummary>): Attitude {
  const creature = creatureOf(unit);
  if (creature) return ATTITUDES[creature.role];
  return 'boss' in unit.kind || isRival(unit) ? 'hostile' : 'friendly';
}

/** Whether it is alive, and neither hidden nor on its way in or out. */
export function isAtHand({ vitals, bearing }: UnitSummary): boolean {
  return vitals.health > 0 && bearing.stance === 'upright';
}

/** Whether it is a townsperson who would answer a word, or a knock. */
export function isApproachable({ kind, vitals, bearing }: UnitSummary): boolean {
  return 'npc' in kind && vitals.health > 0 && bearing.stance !== 'leaving';
}

export function isInPlainSight(unit: UnitSummary): boolean {
  return isAtHand(unit) || unit.bearing.stance === 'aloft';
}

export function isLivingEnemy(unit: UnitSummary): boolean {
  return isAtHand(unit) && attitudeOf(unit) === 'hostile';
}

/** Whether it is an enemy in a fight, even from under the ground. */
export function isUpInArms(unit: UnitSummary): boolean {
  return unit.vitals.health > 0 && unit.bearing.fighting && attitudeOf(unit) === 'hostile';
}

/** Harmless creatures can be hunted too. */
export function isQuarry(unit: UnitSummary): boolean {
  return isLivingEnemy(unit) || (isAtHand(unit) && attitudeOf(unit) === 'harmless');
}

export function bears({ bearing }: UnitSummary, id: string): boolean {
  return bearing.statuses.some(({ status }) => status === id);
}

export function hasTrait({ bearing }: UnitSummary, trait: Trait): boolean {
  return bearing.statuses.some(({ status }) => pack.peek()?.statuses[status]?.traits.includes(trait));
}

export function isFloored({ bearing }: UnitSummary): boolean {
  return bearing.statuses.some(({ status: id }) => {
    const status = pack.peek()?.statuses[id];
    return status?.stuns && status.takes >= HELPLESS;
  });
}

export function isPetrified({ bearing }: UnitSummary): boolean {
  return bearing.statuses.some(({ status: id }) => {
    const status = pack.peek()?.statuses[id];
    return status?.stuns && status.takes <= STONY;
  });
}

export function hasOpenWeakPoint(unit: UnitSummary): boolean {
  const { fighting, statuses } = unit.bearing;
  const pinpoint = pack.peek()?.ladder.verbs.weak_point;
  const isOpen = (during: string | null) =>
    during === null ? fighting : statuses.some(({ status }) => status === during);
  const weaknesses = (creatureOf(unit) ?? bossOf(unit))?.weaknesses ?? [];
  return isAtHand(unit) && weaknesses.some((weakness) => weakness.to === pinpoint && isOpen(weakness.while));
}
