// What the tracker, the pointer and the log tell a player.

import { describe, expect, test } from 'vitest';
import type { Almanac } from '../../generated/Almanac';
import fixture from '../../generated/fixtures/pack.json';
import type { Occasion } from '../../generated/Occasion';
import type { Pack } from '../../generated/Pack';
import type { Quest } from '../../generated/Quest';
import { Box } from '../../scene/overhead/box';
import type { Goal } from '../../state/goals';
import { pack } from '../../state/session';
import { nextOpening, sayOrder } from './briefing';
import { type Circumstances, tipFor } from './coaching';
import { detourFor, perchFor } from './orbit';
import { storyOf } from './story';

const content = fixture as unknown as Pack;
pack.value = content;

function questOf(id: string): Quest {
  const quest = content.quests[id];
  if (!quest) throw new Error(`There is no quest ${id}`);
  return quest;
}

function stepsOf(quest: Quest): Goal[] {
  return quest.steps.map((step, index) => {
    const progress = { quest: quest.id, step: index, count: 0, marker: null, waiting: false };
    return { kind: 'step', quest, step, progress, marker: null };
  });
}

describe('the key that is shown', () => {
  const tip = (id: string, index: number, some: Partial<Circumstances>) => {
    const goal = stepsOf(questOf(id))[index];
    return (
      goal &&
      tipFor(goal, {
        isNew: true,
        isBeset: false,
        isTested: false,
        isFighting: false,
        needsPotion: false,
        isLit: false,
        paces: 0,
        isCalling: false,
        ...some,
      })
    );
  };

  test('is for walking until a newcomer arrives, and then for what they came to do', () => {
    expect(tip('first-light', 0, { paces: 6, isCalling: true })).toBe('walk');
    expect(tip('first-light', 0, { isCalling: true })).toBe('talk');
    expect(tip('the-first-rat', 0, { paces: 60 })).toBe('walk');
    expect(tip('the-first-rat', 0, { paces: 8 })).toBe('fight');
  });

  test('is the lesson’s own for a veteran, who is not told how to walk', () => {
    expect(tip('the-first-rat', 0, { isNew: false, paces: 60 })).toBeUndefined();
    expect(tip('two-heroes-one-bill', 1, { isNew: false })).toBe('swap');
  });

  test('is for the fight first, and for a potion before that', () => {
    expect(tip('finders-keepers', 1, {})).toBe('equip');
    expect(tip('finders-keepers', 1, { isBeset: true })).toBe('fight');
    expect(tip('finders-keepers', 1, { isBeset: true, needsPotion: true })).toBe('drink');
  });

  test('is not for a choice that the end of a fight would still refuse', () => {
    expect(tip('two-heroes-one-bill', 0, { isFighting: true })).toBe('rest');
    expect(tip('two-heroes-one-bill', 0, {})).toBe('reserve');
  });

  test('is never the one that would put a lit lantern out', () => {
    expect(tip('a-light-of-your-own', 1, { paces: 20 })).toBe('lantern');
    expect(tip('a-light-of-your-own', 1, { paces: 20, isLit: true })).toBe('walk');
    expect(tip('a-light-of-your-own', 1, { isLit: true })).toBe('shine');
  });

  test('starts a fight before it teaches the dodge, and does not teach it against a rat', () => {
    expect(tip('be-elsewhere', 0, {})).toBe('fight');
    expect(tip('be-elsewhere', 0, { isBeset: true })).toBe('fight');
    expect(tip('be-elsewhere', 0, { isBeset: true, isTested: true })).toBe('dodge');
  });
});

describe('the pointer', () => {
  const perch = (x: number, y: number, isAhead = true) =>
    perchFor({ x, y, isAhead }, 1, { x: 0, y: 0, turn: 0 });

  test('hangs over a waypoint that is in view', () => {
    expect(perch(0.2, 0.4)).toEqual({ x: 10, y: -20, turn: 180 });
  });

  test('stays on the screen, and points out towards one that is not', () => {
    expect(perch(9, 0)).toMatchObject({ x: expect.closeTo(22), turn: 90 });
    expect(perch(0, -1, false).y).toBeGreaterThan(0);
  });

  const box = (y: number, height: number) => Object.assign(new Box(), { x: 500, y, width: 80, height });

  test("rises over a quest's mark, and stays put where it hides nothing", () => {
    expect(detourFor(box(300, 70), [box(330, 50)], 0)).toBe(-20);
    expect(detourFor(box(200, 70), [box(330, 50)], 0)).toBeCloseTo(0);
  });

  test('goes under a banner that leaves no room above', () => {
    expect(300 - 70 + detourFor(box(300, 70), [box(260, 200)], 0)).toBeGreaterThanOrEqual(260);
  });
});

test('every step of every quest has words', () => {
  const steps = Object.values(content.quests).flatMap(stepsOf);
  expect(steps.filter((goal) => sayOrder(goal) === '')).toEqual([]);
});

test('the story gives away nothing that has yet to be said', () => {
  const speakers = (reached: number | 'done') =>
    storyOf(questOf('first-light'), reached).map(({ speaker }) => speaker);
  expect(speakers(0)).toEqual([null]);
  expect(speakers('done')).toEqual([null, 'orvalho', null]);
});

test('a step that needs low tide at night waits for both', () => {
  const now = { period: 'day', weather: 'clear', moon: 'new', tide: 'high', season: 'spring' } as const;
  const told = {
    day_length: 170_000,
    now,
    next: { ...now, period: 'dusk', tide: 'low' },
    turns_at: { period: 100, tide: 50, weather: null, moon: null, season: null },
  } as Almanac;
  const opening = (some: Partial<Occasion>, isOpen = true) =>
    nextOpening(
      [{ periods: [], weathers: [], moons: [], tides: [], seasons: [], ...some }],
      told,
      content.calendar,
      isOpen,
    );
  expect(opening({ tides: ['low'] })).toBe(50);
  expect(opening({ tides: ['low'], periods: ['night'] })).toBeGreaterThan(100);
  expect(opening({ periods: [now.period] }, false)).toBe(100);
  expect(opening({ weathers: ['storm'] })).toBeUndefined();
});
