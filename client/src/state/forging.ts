// A commission at the forge, from the asking to the finished piece.

import { signal } from '@preact/signals';
import type { ItemView } from '../generated/ItemView';
import type { Request } from '../generated/Request';
import { playCue } from './sounds';
import { outbox, world } from './world';

type Commission = Extract<Request, { forge: unknown }>['forge'];

/** The item that the smith is at work on. While there is one, a second press orders nothing. */
export const onAnvil = signal<string | null>(null);
/** What the smith has just made, until the player has seen it. */
export const forged = signal<ItemView | null>(null);

export function commission(order: Commission, item: string): void {
  if (onAnvil.value) return;
  onAnvil.value = item;
  outbox.send({ ask: { forge: order } });
}

export function clearAnvil(): void {
  onAnvil.value = null;
  forged.value = null;
}

world.listen({
  welcome: clearAnvil,
  refused() {
    onAnvil.value = null;
  },
  gained({ items }) {
    const made = items.find(({ item }) => item === onAnvil.value);
    if (!made) return;
    onAnvil.value = null;
    forged.value = made;
    playCue('forge');
  },
});
