// How a goal is put into words and a picture.

import type { Almanac } from '../../generated/Almanac';
import type { Calendar } from '../../generated/Calendar';
import type { Emblem } from '../../generated/Emblem';
import type { Quest } from '../../generated/Quest';
import type { Step } from '../../generated/Step';
import type { Thread } from '../../generated/Thread';
import type { Times } from '../../generated/Times';
import type { Goal } from '../../state/goals';
import { land } from '../../state/session';
import { isNow } from '../../state/times';
import { dayAhead } from '../almanac/forecast';
import { beastEmblem } from '../beast-emblem';
import { content } from '../content';
import { GLYPHS } from '../parts/icon';
import { say, sayIfAny } from '../text';

export const THREADS = ['main', 'side', 'nightly'] as const satisfies Thread[];
export const THREAD_COLOURS: Record<Thread, string> = {
  main: '#b07a20',
  side: '#2f7fa8',
  nightly: '#6a4fb8',
};

/** One of a quest's lines, such as `offer` or `2-said`. Not every quest has each. */
export function lineOf({ id }: Quest, suffix: string | number): string | undefined {
  return sayIfAny(`quest-${id}-${suffix}`);
}

export function sayHeading(goal: Goal): string {
  if (goal.quest) return say(`quest-${goal.quest.id}`);
  if (goal.kind === 'delve') return say(`dungeon-${goal.dungeon.id}`);
  return goal.kind === 'boss' ? say('goal-boss.heading') : say('goal-roam.heading');
}

function isThing(npc: string | null): boolean {
  return content().npcs[npc ?? '']?.station === 'thing';
}

function sayAsk({ giver }: Quest): string {
  const name = say(`npc-${giver}`);
  return isThing(giver) ? say('goal-ask.thing', { name }) : say('goal-ask', { name });
}

export function sayReport({ closer }: Quest): string {
  const name = say(`npc-${closer}`);
  return isThing(closer) ? say('goal-report.thing', { name }) : say('goal-report', { name });
}

export function sayOrder(goal: Goal): string {
  switch (goal.kind) {
    case 'step':
      return lineOf(goal.quest, goal.progress.step + 1) ?? '';
    case 'report':
      return sayReport(goal.quest);
    case 'ask':
      return sayAsk(goal.quest);
    case 'level':
      return say('goal-level', { level: goal.level });
    case 'boss':
      return say('goal-boss', { boss: say(`boss-${goal.boss}`) });
    case 'delve':
      return goal.room ? say(`place-${goal.room}`) : say('delve-done');
    case 'roam':
      return say('goal-roam');
  }
}

/** Empty for a step that is done in one go. */
export function sayCount(goal: Goal): string {
  if (goal.kind !== 'step' || goal.step.count === 1) return '';
  const figures = { count: goal.progress.count, total: goal.step.count };
  return goal.step.kind === 'watch' ? say('goal-count.seconds', figures) : say('goal-count', figures);
}

export function sayWhere({ kind, marker }: Goal): string {
  if (!marker) return '';
  if (marker.island !== land.value?.island)
    return say('goal-ferry', { island: say(`island-${marker.island}`) });
  const place = say(`place-${marker.place}`);
  return kind === 'level' ? say('goal-hunt', { place }) : place;
}

/** The tick at which it is next one of those times, or next not, if the almanac reaches so far. */
export function nextOpening(
  times: Times,
  told: Almanac,
  calendar: Calendar,
  isOpen = true,
): number | undefined {
  let then = told.now;
  return dayAhead(told, calendar).find(({ aspect, to, at }, index, turns) => {
    then = { ...then, [aspect]: to };
    return turns[index + 1]?.at !== at && isNow(times, then) === isOpen;
  })?.at;
}

function iconOf(step: Step): string {
  const { creatures, bosses, items, crafts, courses } = content();
  const beast = 'creature' in step ? creatures[step.creature] : 'boss' in step && bosses[step.boss];
  if (beast) return beastEmblem(beast).icon;
  const item = 'item' in step ? step.item : 'craft' in step ? crafts[step.craft]?.makes.item : null;
  const emblem = 'course' in step ? courses[step.course]?.emblem : items[item ?? '']?.emblem;
  if (emblem) return emblem.icon;
  if ('npc' in step) return GLYPHS.talk;
  if (step.kind === 'brew') return GLYPHS.alchemy;
  return step.kind === 'find' ? GLYPHS.locate : GLYPHS.quests;
}

export function emblemOf(goal: Goal): Emblem {
  const colour = THREAD_COLOURS[goal.quest?.thread ?? 'main'];
  if (goal.kind === 'step') return { icon: iconOf(goal.step), colour };
  if (goal.kind === 'delve') return goal.dungeon.emblem;
  const { talk, weapon, boss, map } = GLYPHS;
  return { icon: { ask: talk, report: talk, level: weapon, boss, roam: map }[goal.kind], colour };
}
