// What the wave manager's buttons and the Arena's keys do.

import type { ArenaRequest } from '../../generated/ArenaRequest';
import { type ActionName, SKILL_ACTIONS } from '../../input/actions';
import { belongings } from '../game';
import { outbox } from '../world';
import { areWavesRunning, askArena, battle, inArena, isOpen, isPremium, isWaveLive } from './battle';
import { explainLock, openTab, tab } from './tabs';
import { pointToPause, pointToPremium } from './tips';
import { placing, setZoom, zoom } from './view';

/** Any of the wave manager's controls brings the battlefield back. */
export function controlWave(request: ArenaRequest): void {
  if (tab.value !== 'battlefield') openTab('battlefield');
  askArena(request);
}

export function togglePause(): void {
  controlWave({ pause: { on: !battle.value?.paused } });
}

export function toggleLock(): void {
  if (isOpen('wave_lock')) controlWave({ lock: { on: !battle.value?.locked } });
  else explainLock('wave_lock', 'lock');
}

/** Fewer tiles in view is closer. */
export function stepZoom(tiles: 1 | -1): void {
  if (!isOpen('zoom')) explainLock('zoom', 'zoom');
  else if (isPremium.value) setZoom(zoom.value + tiles);
  else pointToPremium();
}

export function enterOrLeaveArena(): void {
  if (!inArena.value) askArena('enter');
  else if (!isWaveLive.value) askArena('leave');
  else pointToPause();
}

/** Returns whether there was anything to back out of. */
export function backOut(): boolean {
  if (placing.value !== null) placing.value = null;
  else if (tab.value !== 'battlefield') openTab('battlefield');
  else return false;
  return true;
}

function takeOldestPile(): void {
  const [oldest] = belongings.value?.piles ?? [];
  if (oldest) outbox.send({ ask: { loot: { pile: oldest.pile } } });
}

const SHARED_ACTIONS: readonly ActionName[] = [
  ...SKILL_ACTIONS,
  'attack',
  'health-potion',
  'mana-potion',
  'chat',
  'cancel',
  'character',
  'skills',
  'settings',
  'arena',
  'stronghold',
];

export function isForTheWorld(action: ActionName): boolean {
  return !SHARED_ACTIONS.includes(action);
}

/** What some of the World's keys do here. The rest do nothing. */
export const ARENA_PRESSES: Partial<Record<ActionName, () => void>> = {
  auto: () => (areWavesRunning.value ? togglePause() : controlWave('play')),
  interact: takeOldestPile,
  bag: () => openTab(tab.value === 'equipment' ? 'battlefield' : 'equipment'),
  bestiary: () => openTab(tab.value === 'bestiary' ? 'battlefield' : 'bestiary'),
  'zoom-in': () => stepZoom(-1),
  'zoom-out': () => stepZoom(1),
};
