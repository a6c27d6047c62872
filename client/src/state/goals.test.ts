// Which goal comes next, and where it leads.

import { expect, test } from 'vitest';
import type { Deeds } from '../generated/Deeds';
import fixture from '../generated/fixtures/pack.json';
import type { Journal } from '../generated/Journal';
import type { Marker } from '../generated/Marker';
import type { Pack } from '../generated/Pack';
import type { Progress } from '../generated/Progress';
import { goalsOf, teachesLooting } from './goals';
import { hauntOf } from './haunts';
import { huntingGround } from './hunt';
import { BLANK_JOURNAL } from './journal';
import { markerOn } from './waypoint';

const content = fixture as unknown as Pack;
const square: Marker = { island: 'bosque', place: 'lumen', at: [1, 2], npc: null };
const errand = Object.values(content.quests).find(({ thread }) => thread === 'side')?.id ?? '';
const centres: Record<string, [number, number]> = { lumen: [0, 0], 'porto-sal': [100, 200] };

function inHand(quest: string, step = 0): Progress {
  return { quest, step, count: 0, marker: square, waiting: false };
}

function goals(journal: Partial<Journal>, { level = 5, chosen = '', felled = [] as string[] } = {}) {
  const deeds = { bosses: felled.map((id) => ({ id, count: 1 })) } as Deeds;
  return goalsOf(content, { journal: { ...BLANK_JOURNAL, ...journal }, deeds, level, centres }, chosen);
}

test('the main line comes before an errand, unless the errand is followed', () => {
  const journal = { active: [inHand(errand)], offered: [{ quest: 'the-first-rat', marker: square }] };
  expect(goals(journal)[0]).toMatchObject({ kind: 'ask', quest: { id: 'the-first-rat' } });
  expect(goals(journal, { chosen: errand })[0]).toMatchObject({ kind: 'step', quest: { id: errand } });
});

test('past its last step, a quest leads back to whoever pays', () => {
  expect(goals({ active: [inHand('two-heroes-one-bill', 2)] })).toMatchObject([{ kind: 'report' }]);
});

test('loot waits for the player’s key until its lesson is over', () => {
  const isTaught = (step: number) => teachesLooting(goals({ active: [inHand('the-first-rat', step)] })[0]);
  expect([0, 1, 2].map(isTaught)).toEqual([true, true, false]);
});

test('a quest that waits for a level names it, and a place to hunt', () => {
  const later = Object.values(content.quests).find(
    ({ thread, needs }) => thread === 'main' && needs.level > 5,
  );
  const [goal] = goals({ awaited: later?.id ?? null });
  expect(goal).toMatchObject({ kind: 'level', level: later?.needs.level });
  expect(goal?.marker?.place).toBe(huntingGround(content, 5)?.place);
});

test('a hero too young for a reserve is sent hunting, and not to a locked window', () => {
  const journal = { active: [inHand('two-heroes-one-bill')] };
  expect(goals(journal, { level: 4 })).toMatchObject([{ kind: 'level', level: 5 }]);
  expect(goals(journal, { level: 5 })).toMatchObject([{ kind: 'step' }]);
});

test('with no quest left there is still a goal', () => {
  expect(goals({}, { felled: ['alpha-wolf'] })).toMatchObject([
    { kind: 'boss', boss: expect.not.stringMatching('alpha') },
  ]);
  expect(goals({}, { felled: Object.keys(content.bosses) })).toMatchObject([{ kind: 'roam' }]);
});

test('every level has a hunting ground that is not above it and still teaches something', () => {
  for (let level = 1; level < 60; level++) {
    const [lowest = 99, highest = -99] = huntingGround(content, level)?.levels ?? [];
    expect(lowest, `level ${level}`).toBeLessThanOrEqual(level);
    expect(highest + content.ladder.experience.fades_over, `level ${level}`).toBeGreaterThan(level);
  }
});

test('a goal on another island leads to the ferry', () => {
  const people = Object.values(content.npcs).flatMap((npc) => hauntOf(npc, 'day', centres) ?? []);
  const [abroad] = goals({ active: [{ ...inHand(errand), marker: { ...square, island: 'geleira' } }] });
  const [athome] = goals({ active: [inHand(errand)] });
  expect(abroad && markerOn('bosque', people, abroad)).toMatchObject({ npc: 'capitao-sal' });
  expect(athome && markerOn('bosque', people, athome)).toEqual(square);
});

test('the smith is marked at the forge by day, and elsewhere at night', () => {
  const { bigorna: smith } = content.npcs;
  expect(smith && hauntOf(smith, 'day', centres)?.at).not.toEqual(
    smith && hauntOf(smith, 'night', centres)?.at,
  );
});
