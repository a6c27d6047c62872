// Where each window sits, and the rule that keeps two from sitting in one place.

import { effect, untracked } from '@preact/signals';
import { closeCounter } from '../../state/conversation';
import { counter, death } from '../../state/game';
import type { Counter } from '../../state/services';
import { closeWindow, openWindows, type WindowName } from '../../state/windows';

type Docked = WindowName | Counter;

export const DOCKS: Record<Docked, 'left' | 'right' | 'centre'> = {
  character: 'left',
  companions: 'left',
  party: 'left',
  conduct: 'left',
  gate: 'left',
  shop: 'left',
  gift: 'left',
  trainer: 'left',
  sandbox: 'left',
  bag: 'right',
  alchemy: 'centre',
  quests: 'centre',
  standing: 'centre',
  trade: 'centre',
  professions: 'centre',
  skills: 'centre',
  bestiary: 'centre',
  forge: 'centre',
  ferry: 'centre',
  map: 'centre',
  settings: 'centre',
  gallery: 'centre',
};

function clash(one: Docked, other: Docked): boolean {
  return (
    one !== other && (DOCKS[one] === DOCKS[other] || DOCKS[one] === 'centre' || DOCKS[other] === 'centre')
  );
}

function makeRoomFor(newest: Docked): void {
  for (const name of openWindows.value) if (clash(name, newest)) closeWindow(name);
  if (counter.value && clash(counter.value, newest)) closeCounter();
}

/** From now on, a window that opens closes those in its way, and the death panel closes the map. */
export function keepWindowsApart(): void {
  effect(() => {
    const newest = openWindows.value.at(-1);
    if (newest) untracked(() => makeRoomFor(newest));
  });
  effect(() => {
    const service = counter.value;
    if (service) untracked(() => makeRoomFor(service));
  });
  effect(() => {
    if (death.value) untracked(() => closeWindow('map'));
  });
}
