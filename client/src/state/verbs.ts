// What every hero can do besides their class's skills, and the key that does it.

import type { Pack } from '../generated/Pack';
import type { Skill } from '../generated/Skill';
import type { Verb } from '../generated/Verb';
import type { ActionName } from '../input/actions';

const ACTIONS: Record<Verb, ActionName> = {
  lantern: 'lantern',
  bait: 'bait',
  jump: 'jump',
  parry: 'parry',
  heavy_blow: 'heavy-blow',
  shove: 'shove',
  sneak: 'sneak',
  weak_point: 'weak-point',
  cut: 'interact',
  gather: 'interact',
  tame: 'interact',
};

export const VERBS = Object.keys(ACTIONS) as Verb[];
/** Those with a key of their own, in the order of their bar. */
export const KEYED_VERBS = VERBS.filter((verb) => ACTIONS[verb] !== 'interact');

export function actionOf(verb: Verb): ActionName {
  return ACTIONS[verb];
}

export function verbOf(content: Pack, skill: string): Verb | undefined {
  return VERBS.find((verb) => content.ladder.verbs[verb] === skill);
}

/** The status that a skill turns on and off, if it does. */
export function toggledBy({ on_self }: Skill): string | undefined {
  return on_self.find((effect) => effect.kind === 'toggle')?.status;
}

/** How many seconds a skill keeps its user off the ground. */
export function airtimeOf(content: Pack, { on_self }: Skill): number {
  const given = on_self.filter((effect) => effect.kind === 'status');
  return given.find(({ status }) => content.statuses[status]?.traits.includes('airborne'))?.seconds ?? 0;
}

/** What saves a hero from a telegraphed move, besides stepping out of it. */
export type Counter = Extract<Verb, 'jump' | 'parry'>;

export function counterTo(skill: Skill, isElite: boolean): Counter | null {
  if (skill.low) return 'jump';
  return isElite && skill.aim !== 'ground' && skill.missile_speed === null ? 'parry' : null;
}
