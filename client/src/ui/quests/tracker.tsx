// The next goal, under the minimap.

import { openWindow } from '../../state/windows';
import { content } from '../content';
import { Tile } from '../parts/icon';
import { say } from '../text';
import { briefingOf, currentGoal, heroLevel } from './briefing';
import { awaitsChoice, huntingGround } from './goals';

export function Tracker() {
  const goal = currentGoal.value;
  if (!goal) return null;
  const level = heroLevel.value;
  const { title, emblem, direction, open } = briefingOf(goal);
  const isWaiting = awaitsChoice(goal, level);
  const isAhead = level < goal.level;
  const ground = isAhead && huntingGround(content(), level);
  return (
    <button
      type="button"
      class={isWaiting ? 'tracker row waiting' : 'tracker row'}
      onClick={isWaiting ? open : () => openWindow('quests')}
    >
      <span class="grow">
        <span class="unseen">{say('quests-next')}: </span>
        <b>{isAhead ? say('quests-reach', { level: goal.level }) : title}</b>{' '}
        <small>{isAhead ? say('quests-then', { goal: title }) : direction}</small>{' '}
        {ground && <small>{say('quests-hunt-in', { place: say(`place-${ground}`) })}</small>}
      </span>
      <Tile round emblem={emblem} />
    </button>
  );
}
