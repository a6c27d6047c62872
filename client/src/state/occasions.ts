// Finds the verbs that the creatures round the hero call for now, the most pressing first.

import type { Creature } from '../generated/Creature';
import type { Period } from '../generated/Period';
import type { Verb } from '../generated/Verb';
import type { UnitSummary } from '../net/replica';
import { almanac } from './almanac';
import { bossOf, creatureOf, hasOpenWeakPoint, hasTrait, isInPlainSight, isUpInArms } from './nature';
import { pack } from './session';
import { KEYED_VERBS } from './verbs';
import { unitsNear } from './world';

const NOTICE_RANGE = 16;
const DARK_PERIODS: readonly Period[] = ['night', 'small_hours'];

/** An opening closes within seconds. A snare is whatever can be cut, which may matter in a fight too. */
export const URGENCY = { dark: 0, leisure: 1, lurker: 2, snare: 3, foe: 4, opening: 5 };

export interface Occasion {
  verb: Verb;
  /** What calls for it. With none, it is the dark. */
  creature: string | null;
  /** Whether `creature` is in fact a boss's id. */
  isBoss?: boolean | undefined;
  urgency: number;
}

/** The statuses during which a verb works on a creature. With none, it works at any time. */
function openingsFor(verb: Verb, { weaknesses }: Creature): string[] {
  const skill = pack.peek()?.ladder.verbs[verb];
  const spells = weaknesses.filter(({ to }) => to === skill).map((weakness) => weakness.while);
  return spells.every((status) => status !== null) ? spells : [];
}

function urgencyOf(unit: UnitSummary): number {
  if (isUpInArms(unit)) return URGENCY.foe;
  return unit.bearing.stance === 'buried' ? URGENCY.lurker : URGENCY.leisure;
}

function answersTo(unit: UnitSummary, isCalm: boolean): Occasion[] {
  const [creature, boss] = [creatureOf(unit), bossOf(unit)];
  if (boss && hasOpenWeakPoint(unit))
    return [{ verb: 'weak_point', creature: boss.id, isBoss: true, urgency: URGENCY.opening }];
  if (!creature) return [];
  const found: Occasion[] = [];
  const add = (verb: Verb, urgency: number) => found.push({ verb, creature: creature.id, urgency });
  // A spider is answered by cutting, but it is the rope that is cut: such verbs go by what a creature allows.
  for (const verb of creature.answers) {
    if (!KEYED_VERBS.includes(verb) || verb === 'weak_point') continue;
    const openings = openingsFor(verb, creature);
    if (openings.length === 0) add(verb, urgencyOf(unit));
    else if (unit.bearing.statuses.some(({ status }) => openings.includes(status)))
      add(verb, URGENCY.opening);
  }
  if (hasOpenWeakPoint(unit)) add('weak_point', URGENCY.opening);
  if (creature.cuttable) add('cut', isCalm ? URGENCY.leisure : URGENCY.snare);
  if (creature.harvest && isCalm) add('gather', URGENCY.leisure);
  if (creature.tameable && isCalm) add('tame', URGENCY.leisure);
  return found;
}

/** What is buried shows on the ground, but what passes for a tree or a scarecrow must not be given away. */
function isNoticeable(unit: UnitSummary): boolean {
  return isInPlainSight(unit) || isUpInArms(unit) || unit.bearing.stance === 'buried';
}

export function findOccasions(hero: UnitSummary, isCalm: boolean): Occasion[] {
  const found = unitsNear(NOTICE_RANGE, isNoticeable).flatMap(({ summary }) => answersTo(summary, isCalm));
  const isDark = DARK_PERIODS.some((period) => period === almanac.value?.now.period);
  if (isDark && !hasTrait(hero, 'lit'))
    found.push({ verb: 'lantern', creature: null, urgency: URGENCY.dark });
  return found.sort((a, b) => b.urgency - a.urgency);
}
