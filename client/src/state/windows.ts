// Which windows are open.

import { signal } from '@preact/signals';

export type WindowName =
  | 'character'
  | 'skills'
  | 'bag'
  | 'alchemy'
  | 'professions'
  | 'quests'
  | 'standing'
  | 'trade'
  | 'bestiary'
  | 'companions'
  | 'party'
  | 'conduct'
  | 'gate'
  | 'map'
  | 'settings'
  | 'sandbox'
  | 'gallery';

/** In the order they were opened. Escape closes the last. */
export const openWindows = signal<readonly WindowName[]>([]);
/** The page at which the skills window opens. */
export const skillsPage = signal('skills');
/** The page at which the party's window opens. */
export const partyPage = signal('members');
/** The key of the name of the boss or creature at which the field guide opens. */
export const bestiaryPage = signal<string | null>(null);
/** The spot at which the map opens, if it was asked to show one. */
export const mapFocus = signal<[number, number] | null>(null);
/** Whether the chat's text field should have the keyboard. */
export const chatOpen = signal(false);

export function closeWindow(name: WindowName): void {
  openWindows.value = openWindows.value.filter((open) => open !== name);
}

export function openWindow(name: WindowName): void {
  openWindows.value = [...openWindows.value.filter((open) => open !== name), name];
}

export function openBestiaryAt(page: string): void {
  bestiaryPage.value = page;
  openWindow('bestiary');
}

export function openMapAt(spot: [number, number]): void {
  mapFocus.value = spot;
  openWindow('map');
}

export function toggleWindow(name: WindowName): void {
  if (openWindows.value.includes(name)) closeWindow(name);
  else openWindow(name);
}
