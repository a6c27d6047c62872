// The server's HTTP routes. Every link is relative, so that the game works under any path.

import type { Blocks } from '../generated/Blocks';
import type { Land } from '../generated/Land';
import type { Notice } from '../generated/Notice';
import type { Order } from '../generated/Order';
import type { Pack } from '../generated/Pack';
import type { Session } from '../generated/Session';
import type { Layout } from './codec';

const UNREACHABLE: Notice = { key: 'server-unreachable', args: {} };
/** A request that hangs must not hold up the next attempt to reconnect for ever. */
const SESSION_PATIENCE_MILLISECONDS = 10_000;

async function ask(path: string, options?: RequestInit): Promise<Response> {
  const response = await fetch(path, options);
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response;
}

async function get<T>(path: string, options?: RequestInit): Promise<T> {
  return (await ask(path, options)).json();
}

export const api = {
  session: () =>
    get<Session>('api/session', {
      cache: 'no-store',
      signal: AbortSignal.timeout(SESSION_PATIENCE_MILLISECONDS),
    }),
  orders: () => get<Order[]>('api/orders', { signal: AbortSignal.timeout(SESSION_PATIENCE_MILLISECONDS) }),
  blocks: () => get<Blocks>('api/blocks', { cache: 'no-store' }),
  pack: (hash: string) => get<Pack>(`content/${hash}/textless.json`),
  text: (hash: string, language: string) => get<string>(`content/${hash}/text/${language}.json`),
  land: (hash: string, island: string) => get<Land>(`content/${hash}/islands/${island}.json`),
  recording: async (hash: string, file: string) => (await ask(`content/${hash}/${file}`)).arrayBuffer(),
  layout: (build: string) => get<Layout>(`layout.json?build=${build}`),

  async post<Answer extends object = Session>(
    route: 'sign-up' | 'sign-in' | 'password' | 'sign-out' | 'orders' | 'blocks' | 'reports',
    body: object,
  ): Promise<Answer | Notice> {
    try {
      const response = await fetch(`api/${route}`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body),
      });
      const answer: Answer | Notice = await response.json();
      return response.ok || 'key' in answer ? answer : UNREACHABLE;
    } catch {
      return UNREACHABLE;
    }
  },
};
