// What the page sends during a trade, and when it lets the player accept.

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Intent } from '../generated/Intent';
import type { ItemView } from '../generated/ItemView';
import type { TradeSide } from '../generated/TradeSide';
import type { Update } from '../generated/Update';
import { refusals } from './feeds';
import { barter, keepTradeInView, mayAccept, offered, TRADE_SLOTS, wasReset } from './trade';
import { closeWindow, openWindows } from './windows';
import { outbox, world } from './world';

let sent: Intent[] = [];
let revision = 0;

const stack = (key: number, count = 1, bound = false) => ({ key, count, bound }) as ItemView;
const hear = (update: Update) => world.apply({ tick: 1, updates: [update] });
const refusal = () => refusals.entries.value.at(-1)?.value.key;

function stand(mine: Partial<TradeSide> = {}, theirs: Partial<TradeSide> = {}): void {
  const side = (some: Partial<TradeSide>) => ({ items: [], gold: 0, accepted: false, ...some });
  const sides = { mine: side(mine), theirs: side(theirs) };
  hear({ trade: { partner: 7, name: 'Iara', stage: 'open', revision: ++revision, ...sides } });
}

keepTradeInView();

beforeEach(() => {
  vi.useFakeTimers();
  outbox.send = (intent) => sent.push(intent);
  hear({ trade: null });
  stand();
  sent = [];
});

afterEach(() => {
  vi.runAllTimers();
});

test('two quick clicks offer both stacks, though the server has answered neither', () => {
  barter.offerStack(stack(1, 5), 99);
  barter.offerStack(stack(2), 1);
  const items = [
    { item: 1, count: 5 },
    { item: 2, count: 1 },
  ];
  expect(sent.at(-1)).toEqual({ ask: { trade: { offer: { items, gold: 0 } } } });
});

test('a bound item, and a seventh stack, are refused with a reason and not sent', () => {
  barter.offerStack(stack(1, 1, true), 1);
  expect([refusal(), sent]).toEqual(['barter-bound', []]);
  for (let key = 0; key <= TRADE_SLOTS; key++) barter.offerStack(stack(key), 1);
  expect([refusal(), sent.length]).toEqual(['barter-full', TRADE_SLOTS]);
});

test('nothing can be accepted until the server shows what was offered', () => {
  barter.offerGold(30);
  expect(mayAccept.value).toBe(false);
  stand({ gold: 30 });
  barter.accept();
  expect(sent.at(-1)).toEqual({ ask: { trade: { accept: { revision } } } });
});

test('an offer that the server refuses goes back to what it was', () => {
  barter.offerGold(30);
  hear({ refused: { key: 'any', args: {} } });
  expect(offered.value.gold).toBe(0);
});

test('a last-moment change by the partner is pointed out, and cannot be accepted at once', () => {
  stand({}, { gold: 500, accepted: true });
  vi.runAllTimers();
  expect([wasReset.value, mayAccept.value]).toEqual([false, true]);
  stand({}, { gold: 5 });
  expect([wasReset.value, mayAccept.value]).toEqual([true, false]);
  vi.runAllTimers();
  expect(mayAccept.value).toBe(true);
});

test('the window opens with the trade, and closing it calls the trade off', () => {
  expect(openWindows.value).toEqual(['trade']);
  closeWindow('trade');
  expect(sent).toEqual([{ ask: { trade: 'cancel' } }]);
});
