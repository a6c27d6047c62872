// Blocking: what it clears away, and what a refusal leaves as it was.

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import fixture from '../generated/fixtures/pack.json';
import type { Session } from '../generated/Session';
import type { Trade } from '../generated/Trade';
import { enterAfresh, hear, sent } from './arena/rehearsal';
import { blocked, conduct, isBlocked, speakers } from './conduct';
import { chatLog } from './feeds';
import { forgetGame } from './mirror';
import { session } from './session';

function serverAnswers(body: object, status = 200): void {
  vi.stubGlobal('fetch', async () => Response.json(body, { status }));
}

async function blockBento(): Promise<void> {
  serverAnswers({ names: ['Bento'] });
  expect(await conduct.block({ name: 'bento', on: true })).toBeNull();
}

beforeEach(() => {
  enterAfresh(fixture);
  session.value = { account: { name: 'Iara' } } as Session;
  for (const name of ['Bento', 'Caio', 'Iara', 'Bento'])
    hear({ chat: { name, text: 'Olá', channel: 'local', unit: null } });
});
afterEach(() => vi.unstubAllGlobals());

test('a block takes that player’s lines out of the log, however the name was typed', async () => {
  expect(speakers.value).toEqual(['Bento', 'Caio']);
  await blockBento();
  expect(chatLog.entries.value).toMatchObject([{ value: { name: 'Caio' } }, { value: { name: 'Iara' } }]);
  expect(['BENTO', 'Caio'].map(isBlocked)).toEqual([true, false]);
});

test.each([
  ['Bento', [{ party: { decline: { from: 'Bento' } } }, { ask: { trade: 'cancel' } }]],
  ['Caio', []],
])('blocking Bento answers an invitation and an offer from %s with %j', async (name, answers) => {
  hear({ invitation: { from: name, lapses_in: 900 } });
  const side = { items: [], gold: 0, accepted: false };
  hear({ trade: { name, partner: 2, stage: 'asked', revision: 0, mine: side, theirs: side } as Trade });
  await blockBento();
  expect(sent).toEqual(answers);
});

test('a block that is refused says why, and removes nothing', async () => {
  const refusal = { key: 'account-too-many-blocks', args: { max: '100' } };
  serverAnswers(refusal, 422);
  expect(await conduct.block({ name: 'Bento', on: true })).toEqual(refusal);
  expect(chatLog.entries.value).toHaveLength(4);
});

test('the next player at this page does not see who was blocked', async () => {
  await blockBento();
  forgetGame();
  expect(blocked.value).toBeNull();
});
