// How far the guide has come. It moves on at once, and the server keeps its place.

import { computed, effect, signal } from '@preact/signals';
import { pack } from '../../../state/session';
import {
  adventurers,
  askStronghold,
  crown,
  holdings,
  inStronghold,
  reign,
  selection,
} from '../../../state/stronghold';
import { firstUndone, type Realm, STEPS, type Target } from './steps';

/** Ahead of the crown's, which waits for the store. */
const reached = signal<number | null>(null);

export const stepNumber = computed(() => reached.value ?? crown.value?.guide ?? STEPS.length);
export const step = computed(() => STEPS[stepNumber.value]);

export const realm = computed<Realm | null>(
  () =>
    pack.value &&
    reign.value && {
      pack: pack.value,
      reign: reign.value,
      holdings: holdings.value,
      adventurers: adventurers.value,
      selection: selection.value,
    },
);

export function goToStep(next: number): void {
  reached.value = next;
  askStronghold({ guide: { step: next } });
}

/** The attribute that lights a control up while the guide speaks of it. */
export function coached(target: Target): { 'data-coached'?: true } {
  return step.value?.targets.includes(target) ? { 'data-coached': true } : {};
}

export function keepGuiding(): void {
  effect(() => {
    if (!inStronghold.value) reached.value = null;
    if (!step.value || !realm.value?.holdings.length) return;
    const next = firstUndone(stepNumber.value, realm.value);
    if (next !== stepNumber.value) goToStep(next);
  });
}
