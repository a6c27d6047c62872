// What the page does when the server turns its player away.

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Ban } from '../generated/Ban';
import fixture from '../generated/fixtures/pack.json';
import type { SocketOwner } from '../net/socket';
import { arrive } from './arena/rehearsal';
import { connect, resume } from './connection';
import { failure, phase } from './session';

const server = vi.hoisted(() => ({ sockets: [] as SocketOwner[], ban: null as Ban | null }));

vi.mock('../net/codec', () => ({ Codec: class {} }));
vi.mock('../net/socket', () => ({
  Socket: class {
    constructor(_: unknown, owner: SocketOwner) {
      server.sockets.push(owner);
    }
    send() {}
    close() {}
  },
}));
vi.mock('../net/api', () => ({
  api: {
    session: async () => ({ build: 'b', pack: 'p', account: { name: 'Iara', ban: server.ban } }),
    pack: async () => fixture,
    layout: async () => ({}),
    text: async () => '',
    land: () => new Promise(() => {}),
  },
}));

const pass = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);
const bidFarewell = (reason: string) => server.sockets.at(-1)?.lost(reason);
const standing = () => [phase.value, failure.value, server.sockets.length];

beforeEach(async () => {
  vi.useFakeTimers();
  Object.assign(server, { sockets: [], ban: null });
  phase.value = 'loading';
  await connect();
});
afterEach(() => vi.useRealTimers());

test('a player who is kicked stays out until they ask', async () => {
  bidFarewell('kicked');
  await pass(600);
  expect(standing()).toEqual(['failed', 'kicked', 1]);
  resume();
  await pass(0);
  expect(server.sockets).toHaveLength(2);
});

test('a player who is banned is told so, and no other socket is opened while the ban lasts', async () => {
  server.ban = { until: null, reason: '' };
  bidFarewell('banned');
  await pass(600);
  expect(standing()).toEqual(['failed', 'banned', 1]);
});

test('a full server is tried slowly for as long as it takes, and the game then loads', async () => {
  for (let tries = 1; tries < 10; tries++) {
    bidFarewell('full');
    await pass(10);
    expect(standing()).toEqual(['failed', 'full', tries]);
    await pass(10);
  }
  arrive();
  expect(phase.value).toBe('loading');
});
