// A craft, from the asking to the thing made.

import { signal } from '@preact/signals';
import type { Craft } from '../generated/Craft';
import type { ItemView } from '../generated/ItemView';
import { Feed } from './feeds';
import { outbox, world } from './world';

const SHOWN_SECONDS = 3;

/** While there is one, a second press asks for nothing. */
export const inHand = signal<Craft | null>(null);
export const handiwork = new Feed<ItemView>(1, SHOWN_SECONDS);

export function make(craft: Craft, count: number): void {
  if (inHand.value) return;
  inHand.value = craft;
  outbox.send({ ask: { craft: { craft: craft.id, count } } });
}

function putDown(): void {
  inHand.value = null;
}

world.listen({
  welcome: putDown,
  refused: putDown,
  gained({ items }) {
    const made = items.find(({ item }) => item === inHand.value?.makes.item);
    if (!made) return;
    putDown();
    handiwork.post(made);
  },
});
