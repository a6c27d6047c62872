// How much room the screen has, and which page of the ledger lies open on it.

import { signal } from '@preact/signals';
import { device, selection } from '../../../state/stronghold';

export const PAGES = ['build', 'adventurers', 'bounties', 'buildings', 'chronicle'] as const;
export type Page = (typeof PAGES)[number];

/** On a phone, the palette is a page of the ledger, and one sheet shows at a time. */
export const isPocket = signal(false);
export const page = signal<Page | null>(null);
/** Where the mouse last was over the map, in the page's pixels. */
export const cursor = signal<[number, number] | null>(null);

/** A page that is showing closes. */
export function turnTo(next: Page): void {
  const isCovered = isPocket.value && selection.value !== null;
  if (isCovered) selection.value = null;
  page.value = page.value === next && !isCovered ? null : next;
}

export function watchScreen(): void {
  const small = matchMedia('(max-width: 600px), (max-height: 480px)');
  isPocket.value = small.matches;
  small.addEventListener('change', () => {
    isPocket.value = small.matches;
    if (page.value === 'build') page.value = null;
  });
  const notePointer = ({ pointerType, target, clientX, clientY }: PointerEvent) => {
    device.value = pointerType === 'touch' ? 'touch' : 'mouse';
    const isOverMap = device.value === 'mouse' && target instanceof Element && target.id === 'scene';
    cursor.value = isOverMap ? [clientX, clientY] : null;
  };
  window.addEventListener('pointerdown', notePointer, { capture: true });
  // A browser also reports a move when the page changes under a mouse that is lying still.
  window.addEventListener(
    'pointermove',
    (event) => (event.movementX !== 0 || event.movementY !== 0) && notePointer(event),
    { capture: true },
  );
  window.addEventListener('keydown', ({ code }) => {
    if (code === 'Tab') device.value = 'keys';
  });
}
