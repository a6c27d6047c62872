// Which mark floats over whom.

import { expect, test } from 'vitest';
import type { Journal } from '../generated/Journal';
import type { Pack } from '../generated/Pack';
import { marksOf } from './quest-marks';

const QUESTS = {
  rats: { thread: 'main', giver: 'elder', closer: 'smith', steps: [{ kind: 'slay', count: 4 }] },
  pelts: { thread: 'side', giver: 'smith', closer: null, steps: [{ kind: 'bring', npc: 'smith', count: 3 }] },
  owls: {
    thread: 'nightly',
    giver: 'elder',
    closer: null,
    steps: [{ kind: 'talk', npc: 'baker', count: 1 }],
  },
} as unknown as Pack['quests'];

function marks(offered: string[], active: { quest: string; step?: number; count?: number }[] = []) {
  const journal = {
    offered: offered.map((quest) => ({ quest })),
    active: active.map((progress) => ({ step: 0, count: 0, waiting: false, ...progress })),
  } as Journal;
  return Object.fromEntries(
    [...marksOf(QUESTS, journal)].map(([npc, { sign, thread }]) => [npc, `${thread} ${sign}`]),
  );
}

test('a giver with two quests shows that of the main line', () => {
  expect(marks(['owls', 'rats', 'pelts'])).toEqual({ elder: 'main offer', smith: 'side offer' });
});

test('a closer is marked only once the last step is done, and then ahead of any offer', () => {
  expect(marks([], [{ quest: 'rats' }])).toEqual({});
  expect(marks(['pelts'], [{ quest: 'rats', step: 1 }])).toEqual({ smith: 'main due' });
});

test('someone who is to be spoken to is marked, and someone who awaits goods is grey until they are gathered', () => {
  expect(marks([], [{ quest: 'owls' }, { quest: 'pelts', count: 2 }])).toEqual({
    baker: 'nightly due',
    smith: 'side pending',
  });
  expect(marks([], [{ quest: 'pelts', count: 3 }])).toEqual({ smith: 'side due' });
});
