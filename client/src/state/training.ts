// The ranks that the player holds, and word of each new one.

import { effect } from '@preact/signals';
import type { Course } from '../generated/Course';
import type { Training } from '../generated/Training';
import { Feed } from './feeds';
import { belongings } from './game';

const NEWS_SECONDS = 8;

/** The rank that has just been learnt. */
export const graduations = new Feed<Training>(1, NEWS_SECONDS);

function ranksOf(training: readonly Training[], course: string): number {
  return training.find((each) => each.course === course)?.ranks ?? 0;
}

export function rankIn(course: string): number {
  return ranksOf(belongings.value?.training ?? [], course);
}

/** Whether the player's rank has opened a craft or a shoal. */
export function hasRankFor({ course, rank }: { course: string; rank: number }): boolean {
  return rankIn(course) >= rank;
}

export function suits({ classes }: Course, role: string): boolean {
  return classes.length === 0 || classes.includes(role);
}

let known: readonly Training[] | undefined;

effect(() => {
  const before = known;
  known = belongings.value?.training;
  const risen = before && known?.find(({ course, ranks }) => ranks > ranksOf(before, course));
  if (risen) graduations.post(risen);
});
