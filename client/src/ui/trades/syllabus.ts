// What courses there are, and what each rank opens.

import type { Course } from '../../generated/Course';
import type { Craft } from '../../generated/Craft';
import type { Pack } from '../../generated/Pack';
import type { School } from '../../generated/School';
import type { Shoal } from '../../generated/Shoal';

export const SCHOOLS: readonly School[] = ['weapon', 'magic', 'profession'];

/** The cheapest to begin comes first. */
export function coursesOf(pack: Pack, ...schools: School[]): Course[] {
  const fee = ({ ranks }: Course) => ranks[0]?.gold ?? 0;
  return Object.values(pack.courses)
    .filter(({ school }) => schools.includes(school))
    .sort((a, b) => fee(a) - fee(b));
}

export function craftsOf(pack: Pack, course: string): Craft[] {
  return Object.values(pack.crafts)
    .filter((craft) => craft.course === course)
    .sort((a, b) => a.rank - b.rank);
}

export function shoalsOf(pack: Pack, course: string): Shoal[] {
  return Object.values(pack.shoals)
    .filter((shoal) => shoal.course === course)
    .sort((a, b) => a.rank - b.rank || b.weight - a.weight);
}

/** Each as a list of items. A brew is shown by its weakest potion. */
export interface Openings {
  crafts: string[];
  fish: string[];
  brews: string[];
}

/** Ranks count from 1. */
export function openedBy(pack: Pack, course: Course, rank: number): Openings {
  const isOfRank = (each: { rank: number }) => each.rank === rank;
  const brews = course.ranks[rank - 1]?.brews ?? [];
  return {
    crafts: craftsOf(pack, course.id)
      .filter(isOfRank)
      .map(({ makes }) => makes.item),
    fish: shoalsOf(pack, course.id)
      .filter(isOfRank)
      .map(({ item }) => item),
    brews: brews.flatMap((brew) => pack.brews[brew]?.strengths[0]?.makes ?? []),
  };
}
