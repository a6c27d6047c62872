// What a bounty asks for, and what it pays and costs.

import type { BountyRules } from '../../../generated/BountyRules';
import type { BountyView } from '../../../generated/BountyView';
import type { Emblem } from '../../../generated/Emblem';
import type { Task } from '../../../generated/Task';

export const TASK_KINDS = ['attack', 'explore', 'defend'] as const;
export type TaskKind = (typeof TASK_KINDS)[number];

export const TASK_EMBLEMS: Record<TaskKind, Emblem> = {
  attack: { icon: 'crossed-swords', colour: '#d8402f' },
  explore: { icon: 'boot-prints', colour: '#3a9a58' },
  defend: { icon: 'round-shield', colour: '#3a78d8' },
};

/** The sums on offer, in least bounties. */
const STAKES = [2, 4, 10, 20, 40];

export function kindOf(task: Task): TaskKind {
  if ('attack' in task) return 'attack';
  return 'explore' in task ? 'explore' : 'defend';
}

export function stakesOf({ least }: BountyRules): number[] {
  return STAKES.map((times) => times * least);
}

/** What withdrawing it would lose. */
export function forfeitOf({ gold, takers }: BountyView, { forfeit }: BountyRules): number {
  return takers.length > 0 ? Math.floor(gold * forfeit) : 0;
}

export function bountyOn(unit: number, bounties: readonly BountyView[]): BountyView | undefined {
  return bounties.find(({ task }) => 'attack' in task && task.attack.unit === unit);
}
