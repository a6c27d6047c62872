// A goal's mark on a map.

import { computed } from '@preact/signals';
import { currentGoal, type Goal, goals } from '../../state/goals';
import { haunts } from '../../state/haunts';
import { land } from '../../state/session';
import { markerOn } from '../../state/waypoint';
import { emblemOf } from '../quests/briefing';

const SIGNS: Partial<Record<Goal['kind'], string>> = { ask: '!', report: '?' };

/** The goals on this island, and the ferry for the one that is followed. That one is last, and so on top. */
export const markedGoals = computed(() =>
  goals.value.toReversed().flatMap((goal) => {
    const island = land.value?.island ?? '';
    const isShown = goal === currentGoal.value || goal.marker?.island === island;
    const marker = isShown && markerOn(island, haunts.value, goal);
    return marker ? [{ goal, at: marker.at }] : [];
  }),
);

export function QuestMark({ goal }: { goal: Goal }) {
  return (
    <span
      class={goal === currentGoal.value ? 'quest-mark followed' : 'quest-mark'}
      style={{ '--colour': emblemOf(goal).colour }}
    >
      {SIGNS[goal.kind] ?? '•'}
    </span>
  );
}
