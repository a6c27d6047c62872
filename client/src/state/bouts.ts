// The player's spells of hitting a practice target.

import { signal } from '@preact/signals';
import type { Bout } from '../generated/Bout';
import { place } from './game';

export const runningBout = signal<Bout | null>(null);
/** It stays while the next one runs, to be compared with. */
export const finishedBout = signal<Bout | null>(null);

// A result is of no interest in the next field.
place.subscribe(() => {
  finishedBout.value = null;
});

export function noteBout(bout: Bout): void {
  runningBout.value = bout.over ? null : bout;
  if (bout.over) finishedBout.value = bout;
}

export function forgetBouts(): void {
  runningBout.value = null;
  finishedBout.value = null;
}
