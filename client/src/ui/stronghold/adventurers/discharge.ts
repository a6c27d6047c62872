// Whether an adventurer can leave for the Arena, and on what terms. The server has the last word.

import type { Adventurer } from '../../../generated/Adventurer';
import type { Notice } from '../../../generated/Notice';

export interface Prospects {
  veteranLevel: number;
  /** How many more contracts the Arena has room for. */
  vacancies: number;
  leaderLevel: number;
}

export function obstacleToRelease(one: Adventurer, { veteranLevel, vacancies }: Prospects): Notice | null {
  if (one.guest) return { key: 'adventurer-release.guest', args: {} };
  if (!one.veteran) return { key: 'adventurer-release.green', args: { level: String(veteranLevel) } };
  return vacancies > 0 ? null : { key: 'adventurer-release.full', args: {} };
}

export function termsOfRelease({ level }: Adventurer, { leaderLevel }: Prospects): Notice {
  const args = { level: String(Math.min(level, leaderLevel)) };
  return level > leaderLevel
    ? { key: 'adventurer-release.capped', args }
    : { key: 'adventurer-release.terms', args };
}
