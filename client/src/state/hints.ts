// Finds the verbs that matter now, and teaches each the first time that it does.

import { signal } from '@preact/signals';
import type { Period } from '../generated/Period';
import type { Verb } from '../generated/Verb';
import type { UnitSummary } from '../net/replica';
import { almanac } from './almanac';
import { creatureOf, hasOpenWeakPoint, hasTrait, isInPlainSight } from './nature';
import { pack } from './session';
import { changeSettings, settings } from './settings';
import { KEYED_VERBS, verbOf } from './verbs';
import { unitsNear, world } from './world';

const NOTICE_RANGE = 16;
const DARK_PERIODS: readonly Period[] = ['night', 'small_hours'];

export interface Hint {
  verb: Verb;
  /** What calls for it. With none, it is the dark. */
  creature: string | null;
}

/** The most pressing first. */
export const timelyVerbs = signal<readonly Verb[]>([]);
export const hint = signal<Hint | null>(null);

function answersTo(unit: UnitSummary, isCalm: boolean): Hint[] {
  const creature = creatureOf(unit);
  if (!creature) return [];
  // A spider is answered by cutting, but it is the rope that is cut: these verbs go by what a creature allows.
  const verbs = creature.answers.filter((verb) => KEYED_VERBS.includes(verb) && verb !== 'weak_point');
  if (hasOpenWeakPoint(unit)) verbs.push('weak_point');
  if (creature.cuttable) verbs.push('cut');
  if (creature.harvest && isCalm) verbs.push('gather');
  if (creature.tameable && isCalm) verbs.push('tame');
  return verbs.map((verb) => ({ verb, creature: creature.id }));
}

/** A hint must not give away what is hiding. */
function findOccasions(hero: UnitSummary): Hint[] {
  const near = unitsNear(NOTICE_RANGE, isInPlainSight).map(({ summary }) => summary);
  const foesFirst = near.sort((a, b) => Number(b.bearing.fighting) - Number(a.bearing.fighting));
  const isDark = DARK_PERIODS.some((period) => period === almanac.value?.now.period);
  const dark: Hint[] = isDark && !hasTrait(hero, 'lit') ? [{ verb: 'lantern', creature: null }] : [];
  const answers = foesFirst.flatMap((unit) => answersTo(unit, !hero.bearing.fighting));
  // A weak point closes within seconds.
  return [
    ...answers.sort((a, b) => Number(b.verb === 'weak_point') - Number(a.verb === 'weak_point')),
    ...dark,
  ];
}

/** A hint stays when its occasion has passed, until another wants its place. */
export function surveyVerbs(hero: UnitSummary): void {
  const occasions = findOccasions(hero);
  const verbs = [...new Set(occasions.map(({ verb }) => verb))];
  if (verbs.join() !== timelyVerbs.value.join()) timelyVerbs.value = verbs;
  const fresh = occasions.filter(({ verb }) => !settings.value.taught[verb]);
  const [first] = fresh;
  const isUrgent = first?.verb === 'weak_point' && hint.value?.verb !== 'weak_point';
  if (first && (isUrgent || !fresh.some(({ verb }) => verb === hint.value?.verb))) hint.value = first;
}

function learn(verb: Verb): void {
  if (!settings.value.taught[verb]) changeSettings({ taught: { ...settings.value.taught, [verb]: true } });
  if (hint.value?.verb === verb) hint.value = null;
}

export function dismissHint(): void {
  if (hint.value) learn(hint.value.verb);
}

export function forgetHints(): void {
  hint.value = null;
  timelyVerbs.value = [];
}

world.listen({
  // A jump in the town square teaches nothing about low blows, so only a timely use counts.
  struck({ unit, skill }) {
    const verb = unit === world.welcome?.you && pack.value && verbOf(pack.value, skill);
    if (verb && (hint.value?.verb === verb || timelyVerbs.value.includes(verb))) learn(verb);
  },
});
