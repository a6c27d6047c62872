// A trade with another player: how it stands, and what the player has asked to change.

import { computed, effect, signal, untracked } from '@preact/signals';
import type { ItemView } from '../generated/ItemView';
import type { Lot } from '../generated/Lot';
import type { Notice } from '../generated/Notice';
import type { Trade } from '../generated/Trade';
import type { TradeRequest } from '../generated/TradeRequest';
import type { TradeSide } from '../generated/TradeSide';
import { Feed, refusals } from './feeds';
import { target, type UnitSummary } from './game';
import { closeWindow, openWindow, openWindows } from './windows';
import { outbox, unitsNear, world } from './world';

export const TRADE_SLOTS = 6;
/** After the partner changes their side, a click that was meant for the old one must not land. */
const SECOND_LOOK_SECONDS = 1;

const HAILING_RANGE = 30;

export interface Bundle {
  items: Lot[];
  gold: number;
}

export const trade = signal<Trade | null>(null);
/** Whether a change has undone an acceptance, and no one has accepted since. */
export const wasReset = signal(false);
/** Holds the revision for a moment after the partner changes their side. */
export const partnerChanges = new Feed<number>(1, SECOND_LOOK_SECONDS);
/** The news that goods have changed hands. */
export const bargains = new Feed<Notice>(1);

/** What was last offered, until the server shows the same. Quick clicks build on it, and lose nothing. */
const draft = signal<Bundle | null>(null);
const isOpen = computed(() => trade.value?.stage === 'open');

function bundleOf(side: TradeSide | undefined): Bundle {
  return { items: side?.items.map(({ key, count }) => ({ item: key, count })) ?? [], gold: side?.gold ?? 0 };
}

function isSame(one: Bundle, other: Bundle): boolean {
  return JSON.stringify([one.items, one.gold]) === JSON.stringify([other.items, other.gold]);
}

export const offered = computed(() => draft.value ?? bundleOf(trade.value?.mine));

/** Whether the window shows what the server holds, has done so for a moment, and is not blank. */
export const mayAccept = computed(() => {
  if (!trade.value || draft.value || partnerChanges.entries.value.length > 0) return false;
  const { mine, theirs } = trade.value;
  return !mine.accepted && [mine, theirs].some(({ items, gold }) => items.length > 0 || gold > 0);
});

function ask(request: TradeRequest): void {
  outbox.send({ ask: { trade: request } });
}

function offer(bundle: Bundle): void {
  if (isSame(bundle, offered.value)) return;
  draft.value = bundle;
  ask({ offer: bundle });
}

export const barter = {
  propose: (unit: number) => ask({ propose: { unit } }),
  cancel: () => ask('cancel'),

  /** A count of zero takes the stack back. */
  offerStack({ key, bound, count: held }: ItemView, wanted: number): void {
    const { items, gold } = offered.value;
    const count = Math.min(held, wanted);
    const isNew = !items.some(({ item }) => item === key);
    if (bound) refusals.post({ key: 'barter-bound', args: {} });
    else if (isNew && items.length >= TRADE_SLOTS) refusals.post({ key: 'barter-full', args: {} });
    else {
      const lots = isNew ? [...items, { item: key, count }] : items;
      const changed = lots.map((lot) => (lot.item === key ? { item: key, count } : lot));
      offer({ items: changed.filter((lot) => lot.count > 0), gold });
    }
  },

  offerGold: (gold: number) => offer({ items: offered.value.items, gold }),

  accept(): void {
    if (trade.value && mayAccept.value) ask({ accept: { revision: trade.value.revision } });
  },
};

/** Answers a proposal, or else makes one: to the selected hero, or to the nearest. */
export function proposeOrAnswer(): void {
  if (trade.value && trade.value.stage !== 'asked') return;
  const isOther = ({ unit, kind }: UnitSummary) => 'hero' in kind && unit !== world.welcome?.you;
  const heroes = unitsNear(HAILING_RANGE, isOther).map(({ summary }) => summary.unit);
  const partner = trade.value?.partner ?? heroes.find((unit) => unit === target.value?.unit) ?? heroes[0];
  if (partner === undefined) refusals.post({ key: 'barter-alone', args: {} });
  else barter.propose(partner);
}

function noteTrade(latest: Trade | null): void {
  const before = trade.peek();
  const isAccepted = (each: Trade) => each.mine.accepted || each.theirs.accepted;
  trade.value = latest;
  if (!latest || (draft.value && isSame(draft.value, bundleOf(latest.mine)))) draft.value = null;
  if (!latest || isAccepted(latest)) wasReset.value = false;
  else if (before && isAccepted(before)) wasReset.value = true;
  if (before && latest && !isSame(bundleOf(before.theirs), bundleOf(latest.theirs)))
    partnerChanges.post(latest.revision);
}

world.listen({
  welcome: () => noteTrade(null),
  trade: noteTrade,
  told(notice) {
    if (notice.key === 'news-traded') bargains.post(notice);
  },
  refused() {
    draft.value = null;
  },
});

/** From now on the window is there for as long as a trade is open, and closing it calls the trade off. */
export function keepTradeInView(): void {
  effect(() => {
    const turn = isOpen.value ? openWindow : closeWindow;
    untracked(() => turn('trade'));
  });
  openWindows.subscribe((open) => {
    if (isOpen.peek() && !open.includes('trade')) barter.cancel();
  });
}
