// Whether an adventurer can leave for the Arena, and on what terms. The server has the last word.

import type { Adventurer } from '../../../generated/Adventurer';
import type { Notice } from '../../../generated/Notice';

export interface Prospects {
  veteranLevel: number;
  /** How many more contracts the Arena has room for. */
  vacancies: number;
  leaderLevel: number;
  /** The leader's levels at which the Arena gains room for a contract. */
  contractLevels: readonly number[];
}

export function obstacleToRelease(one: Adventurer, prospects: Prospects): Notice | null {
  const { veteranLevel, vacancies, leaderLevel, contractLevels } = prospects;
  if (one.guest) return { key: 'adventurer-release.guest', args: {} };
  if (!one.veteran) return { key: 'adventurer-release.green', args: { level: String(veteranLevel) } };
  if (vacancies > 0) return null;
  const first = Math.min(...contractLevels);
  if (leaderLevel < first) return { key: 'adventurer-release.early', args: { level: String(first) } };
  return { key: 'adventurer-release.full', args: {} };
}

export function termsOfRelease({ level }: Adventurer, { leaderLevel }: Prospects): Notice {
  const args = { level: String(Math.min(level, leaderLevel)) };
  return level > leaderLevel
    ? { key: 'adventurer-release.capped', args }
    : { key: 'adventurer-release.terms', args };
}
