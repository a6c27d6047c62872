// The quest log: the hunt of the bosses, and the milestones of a hero's road.

import { useSignal } from '@preact/signals';
import { belongings } from '../../state/game';
import { content } from '../content';
import { GLYPHS, Icon, Tile } from '../parts/icon';
import { Tabs } from '../parts/tabs';
import { Window } from '../parts/window';
import { briefingOf, currentGoal, heroLevel } from '../quests/briefing';
import { type Goal, milestones, theHunt } from '../quests/goals';
import { say } from '../text';

export function QuestsWindow() {
  const page = useSignal((currentGoal.value?.kind ?? 'boss') === 'boss' ? 'hunt' : 'milestones');
  if (!belongings.value) return null;
  const chapter = (id: string, name: string, goals: Goal[]) => ({
    id,
    title: `${name} · ${goals.filter(({ done }) => done).length}/${goals.length}`,
    body: (
      <ol class="entries stack">
        {goals.map((goal) => (
          <GoalEntry key={briefingOf(goal).title} goal={goal} />
        ))}
      </ol>
    ),
  });
  return (
    <Window name="quests">
      <Tabs
        page={page}
        pages={[
          chapter('hunt', say('quests-hunt'), theHunt(content(), belongings.value)),
          chapter('milestones', say('quests-milestones'), milestones(content(), belongings.value)),
        ]}
      />
    </Window>
  );
}

function GoalEntry({ goal }: { goal: Goal }) {
  const { title, emblem, direction, hint, open } = briefingOf(goal);
  const isNext = currentGoal.value !== undefined && briefingOf(currentGoal.value).title === title;
  return (
    <li aria-current={isNext}>
      <button
        type="button"
        class={goal.done ? 'entry goal row well done' : 'entry goal row well'}
        onClick={open}
      >
        <Tile round emblem={emblem} />
        <span class="grow stack">
          <span class="row">
            <h3 class="grow">{title}</h3>
            {isNext && <span class="points">{say('quests-next')}</span>}
            {goal.done ? (
              <small class="row good">
                <Icon id={GLYPHS.done} /> {say('quests-done')}
              </small>
            ) : (
              <small class={goal.level > heroLevel.value ? 'bad' : 'muted'}>
                {say('hud-level', { level: goal.level })}
              </small>
            )}
          </span>
          <small>{direction}</small>
          {!goal.done && <small class="flavour">{hint}</small>}
        </span>
      </button>
    </li>
  );
}
