// What the Stronghold's keys do, and the buttons that stand for them.

import { signal } from '@preact/signals';
import type { ActionName } from '../../input/actions';
import { world } from '../world';
import { lookAt } from './gaze';
import { selection, tool } from './pointing';
import { askStronghold, inStronghold, reign } from './reign';

export const PACES = [1, 2, 4] as const;

/** Whether the choice of map is on the screen. A reign's end brings it up. */
export const isChoosingMap = signal(false);

let lastPace = 1;

export function enterOrLeaveStronghold(): void {
  askStronghold(inStronghold.value ? 'leave' : 'enter');
}

export function setPace(pace: number): void {
  askStronghold({ pace: { pace } });
}

export function togglePause(): void {
  setPace(reign.value?.pace === 0 ? lastPace : 0);
}

/** The server runs a reign for as long as its socket is open, watched or not. */
export function pauseWhileHidden(): void {
  document.addEventListener('visibilitychange', () => {
    if (document.hidden && reign.value?.pace) setPace(0);
  });
}

/** Selects a building, and brings it into view. */
export function visitHolding({ unit, at }: { unit: number; at: [number, number] }): void {
  tool.value = null;
  selection.value = { unit };
  lookAt(at);
}

export function visitSeat(): void {
  if (world.welcome) visitHolding({ unit: world.welcome.you, at: [0, 0] });
}

/** Returns whether there was anything to put down. */
export function putDown(): boolean {
  if (isChoosingMap.value) isChoosingMap.value = false;
  else if (tool.value) tool.value = null;
  else if (selection.value) selection.value = null;
  else return false;
  return true;
}

export const RULER_PRESSES: Partial<Record<ActionName, () => void>> = {
  pause: togglePause,
  ...Object.fromEntries(PACES.map((pace) => [`pace-${pace}`, () => setPace(pace)])),
  seat: visitSeat,
};

let hasEnded = false;

world.listen({
  welcome() {
    isChoosingMap.value = hasEnded = false;
  },
  reign({ pace, ending }) {
    if (pace > 0) lastPace = pace;
    if (ending && !hasEnded) isChoosingMap.value = hasEnded = true;
  },
});
