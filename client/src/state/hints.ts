// Teaches each verb the first time that it matters, and again for a creature that the hero's blows glance off.

import { computed, signal } from '@preact/signals';
import type { Verb } from '../generated/Verb';
import type { UnitSummary } from '../net/replica';
import { place } from './game';
import { currentGoal, heroLevel } from './goals';
import { creatureOf } from './nature';
import { findOccasions, type Occasion, URGENCY } from './occasions';
import { isEmbattled } from './selection';
import { pack } from './session';
import { changeSettings, settings } from './settings';
import { verbOf } from './verbs';
import { world } from './world';

export type Hint = Pick<Occasion, 'verb' | 'creature' | 'isBoss'>;

/** The most pressing first. */
export const timelyVerbs = signal<readonly Verb[]>([]);
export const hint = signal<Hint | null>(null);

/** Until the first quests have taught the swap, the tracker names the keys for walking, talking and fighting. */
export const isNewcomer = computed(
  () => settings.value.showControls && heroLevel.value <= (pack.value?.ladder.heroes.reserve_level ?? 0),
);

/** The creatures that have turned a blow of the hero's, and those whose hint has been taken already. */
const baffling = new Set<string | null>();
const understood = new Set<string | null>();

function isNews({ verb, creature }: Hint): boolean {
  return !settings.value.taught[verb] || (baffling.has(creature) && !understood.has(creature));
}

/** One lesson at a time: while a quest is teaching, only a fight or the dark outside a town may interrupt. */
function mustWait({ urgency }: Occasion): boolean {
  const goal = currentGoal.value;
  if (goal?.kind === 'step' && goal.step.kind === 'do') return true;
  if (!isNewcomer.value || goal?.quest?.thread !== 'main') return false;
  return urgency === URGENCY.dark ? Boolean(place.value?.safe) : urgency < URGENCY.snare;
}

/** A hint stays when its occasion has passed, until another wants its place or a fight begins. */
export function surveyVerbs(hero: UnitSummary): void {
  const isCalm = !isEmbattled();
  const occasions = findOccasions(hero, isCalm);
  const verbs = [...new Set(occasions.map(({ verb }) => verb))];
  if (verbs.join() !== timelyVerbs.value.join()) timelyVerbs.value = verbs;
  const fresh = occasions.filter(
    (each) => isNews(each) && !mustWait(each) && (isCalm || each.urgency >= URGENCY.snare),
  );
  const [first] = fresh;
  const shown = fresh.find(
    ({ verb, creature }) => verb === hint.value?.verb && creature === hint.value.creature,
  );
  if (first && first.urgency !== shown?.urgency)
    hint.value = { verb: first.verb, creature: first.creature, isBoss: first.isBoss };
  else if (!first && (!isCalm || occasions.some(mustWait))) hint.value = null;
}

function learn(verb: Verb): void {
  if (!settings.value.taught[verb]) changeSettings({ taught: { ...settings.value.taught, [verb]: true } });
  if (hint.value?.verb !== verb) return;
  understood.add(hint.value.creature);
  hint.value = null;
}

export function dismissHint(): void {
  if (hint.value) learn(hint.value.verb);
}

export function forgetHints(): void {
  hint.value = null;
  timelyVerbs.value = [];
  baffling.clear();
  understood.clear();
}

world.listen({
  // A jump in the town square teaches nothing about low blows, so only a timely use counts.
  struck({ unit, skill }) {
    const verb = unit === world.welcome?.you && pack.value && verbOf(pack.value, skill);
    if (verb && (hint.value?.verb === verb || timelyVerbs.value.includes(verb))) learn(verb);
  },
  hit({ unit, by, glancing }) {
    const struck = glancing && by === world.welcome?.you && world.units.get(unit);
    const creature = struck && creatureOf(struck.summary);
    if (creature) baffling.add(creature.id);
  },
});
