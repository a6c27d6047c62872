// The quest log: the main line, side quests, the night's postings and what is done, each with its page.

import { useSignal } from '@preact/signals';
import { useState } from 'preact/hooks';
import type { Quest } from '../../generated/Quest';
import { currentGoal, type Goal, goals } from '../../state/goals';
import { journal } from '../../state/journal';
import { content } from '../content';
import { GLYPHS, Icon, Tile } from '../parts/icon';
import { Option } from '../parts/option';
import { Tabs } from '../parts/tabs';
import { Window } from '../parts/window';
import { emblemOf, sayCount, sayOrder, THREAD_COLOURS, THREADS } from '../quests/briefing';
import { QuestPage } from '../quests/page';
import { say } from '../text';

const CHAPTERS = [...THREADS, 'done'] as const;
type Chapter = (typeof CHAPTERS)[number];

/** One that is done has no goal. */
interface Entry {
  quest: Quest;
  goal?: Goal;
}

/** The main line's chapter goes on with the quests that led up to it, so that it reads as one story. */
function entriesOf(chapter: Chapter): Entry[] {
  const finished = journal.value.done
    .flatMap((id) => content().quests[id] ?? [])
    .reverse()
    .sort((a, b) => b.level - a.level)
    .map((quest) => ({ quest }));
  if (chapter === 'done') return finished;
  const open = goals.value
    .flatMap((goal) => (goal.quest?.thread === chapter ? [{ quest: goal.quest, goal }] : []))
    .sort(
      (a, b) =>
        Number(a.goal.kind === 'ask') - Number(b.goal.kind === 'ask') || a.quest.level - b.quest.level,
    );
  return chapter === 'main' ? [...open, ...finished.filter(({ quest }) => quest.thread === 'main')] : open;
}

export function QuestsWindow() {
  const page = useSignal<string>(currentGoal.value?.quest?.thread ?? 'main');
  const pages = CHAPTERS.map((chapter) => {
    const entries = entriesOf(chapter);
    const count = entries.filter(({ goal }) => goal || chapter === 'done').length;
    const title = say(`chapter-${chapter}`);
    return {
      id: chapter,
      title: count > 0 && chapter !== 'main' ? `${title} · ${count}` : title,
      body: <Spread chapter={chapter} entries={entries} />,
    };
  });
  const tally = { count: journal.value.done.length, total: Object.keys(content().quests).length };
  return (
    <Window name="quests" aside={<span class="muted">{say('log-tally', tally)}</span>}>
      <Tabs page={page} pages={pages} />
    </Window>
  );
}

function Spread({ chapter, entries }: { chapter: Chapter; entries: Entry[] }) {
  const [chosen, choose] = useState(currentGoal.peek()?.quest?.id);
  const open = entries.find(({ quest }) => quest.id === chosen) ?? entries[0];
  if (!open) return <p class="muted blank-page">{say(`chapter-${chapter}.empty`)}</p>;
  return (
    <div class="spread">
      <div class="scrolling entries stack" role="radiogroup" aria-label={say(`chapter-${chapter}`)}>
        {entries.map((entry) => (
          <Option
            key={entry.quest.id}
            group="quest"
            class={entry.goal ? 'quest-entry row well' : 'quest-entry row well passed'}
            label={say(`quest-${entry.quest.id}`)}
            chosen={entry === open}
            onChoose={() => choose(entry.quest.id)}
          >
            <Heading {...entry} />
          </Option>
        ))}
      </div>
      <QuestPage key={open.quest.id} quest={open.quest} goal={open.goal} />
    </div>
  );
}

function Heading({ quest, goal }: Entry) {
  return (
    <>
      <Tile
        round
        emblem={goal ? emblemOf(goal) : { icon: GLYPHS.done, colour: THREAD_COLOURS[quest.thread] }}
      />
      <span class="grow">
        <b class="clipped">{say(`quest-${quest.id}`)}</b>
        {goal && <small class="muted clipped">{sayOrder(goal)}</small>}
      </span>
      {goal && <span class="tally">{sayCount(goal)}</span>}
      {goal === currentGoal.value && <Icon id={GLYPHS.locate} />}
    </>
  );
}
