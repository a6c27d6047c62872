// Lets the hero be seen to jump or parry in the frame of the key, ahead of the server's word.

import type { Skill } from '../generated/Skill';
import { TICKS_PER_SECOND } from '../net/clock';
import { Feed } from './feeds';
import { hero, readiness } from './game';
import { pack } from './session';

/** A reflex that the server has not reported this long after its tick was refused. */
const ANSWER_TICKS = 10;

/** The skills to act out at once. */
export const reflexes = new Feed<Skill>(1);

/** By skill: the tick that it was last shown for, and whether the server has yet to report it. */
const foreseen = new Map<string, { tick: number; isAwaited: boolean }>();

function isReady(skill: Skill, tick: number): boolean {
  const known = readiness.value?.verbs.find((each) => each.skill === skill.id)?.ready_at;
  const last = foreseen.get(skill.id);
  const cooled = last?.isAwaited ? last.tick + skill.cooldown * TICKS_PER_SECOND : 0;
  return known !== undefined && tick >= Math.max(known, cooled);
}

function canAct(): boolean {
  if (!hero.value?.vitals.health) return false;
  return !hero.value.bearing.statuses.some(({ status }) => pack.value?.statuses[status]?.stuns);
}

/** Shows a reflex that has been asked for at `tick`, unless the server will refuse it. */
export function foresee(skill: Skill, tick: number): void {
  if (!canAct() || !isReady(skill, tick)) return;
  foreseen.set(skill.id, { tick, isAwaited: true });
  reflexes.post(skill);
}

/** Whether the server's report of a reflex at `tick` is of one that has been shown already. */
export function wasForeseen(skill: string, tick: number): boolean {
  const last = foreseen.get(skill);
  if (!last?.isAwaited) return false;
  last.isAwaited = false;
  return tick <= last.tick + ANSWER_TICKS;
}

/** Each zone counts its own ticks. */
export function forgetReflexes(): void {
  foreseen.clear();
}
