// The fight that can be watched again, and how the one on the screen is being shown.

import { computed, signal } from '@preact/signals';
import type { Billing } from '../../generated/Billing';
import type { Programme } from '../../generated/Programme';
import type { ReplayRequest } from '../../generated/ReplayRequest';
import type { Showing } from '../../generated/Showing';
import { chatLog } from '../feeds';
import { openWindows } from '../windows';
import { outbox, world } from '../world';

/** What is named this soon after a welcome is only a reminder of an earlier fight. */
const ARRIVAL_TICKS = 20;

/** The player's last boss fight. */
export const replayable = signal<Billing | null>(null);
/** The same, if it ended since the hero arrived. */
export const justFought = signal<Billing | null>(null);

/** From setting out for a replay until leaving it. */
export const boundForReplay = signal(false);
export const programme = signal<Programme | null>(null);
export const showing = signal<Showing | null>(null);
export const inReplay = computed(() => showing.value !== null);
/** In a replay that has not been taken over, where the hero obeys no one. */
export const isSpectating = computed(() => showing.value?.taken_over === null);

/** A `sailing` does not say that it is for a replay. */
let isExpected = false;
let arrivedAt = 0;

export function askReplay(request: ReplayRequest): void {
  outbox.send({ replay: request });
}

export function expectReplay(): void {
  isExpected = true;
}

export function openReplay(): void {
  expectReplay();
  askReplay('open');
}

/** A replay belongs to one pack. Its viewer is about to be sent home, and a toast would not outlast the crossing. */
export function outdateReplay(): void {
  replayable.value = justFought.value = null;
  if (!inReplay.value) return;
  chatLog.post({ kind: 'told', notice: { key: 'refusal-replay-of-another-pack', args: {} } });
}

export function forgetReplay(): void {
  replayable.value = justFought.value = programme.value = showing.value = null;
  boundForReplay.value = isExpected = false;
}

world.listen({
  sailing() {
    boundForReplay.value = isExpected;
  },
  refused() {
    isExpected = false;
  },
  welcome({ replay }, tick) {
    if (replay && !inReplay.value) openWindows.value = [];
    if (!replay) programme.value = showing.value = null;
    boundForReplay.value = replay;
    justFought.value = null;
    isExpected = false;
    arrivedAt = tick;
  },
  replayable(billing, tick) {
    replayable.value = billing;
    if (!inReplay.value && tick > arrivedAt + ARRIVAL_TICKS) justFought.value = billing;
  },
  programme(whole) {
    programme.value = whole;
  },
  showing(current) {
    showing.value = current;
  },
});
