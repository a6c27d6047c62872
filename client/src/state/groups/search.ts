// The search for a party: who seeks what, and the player's own aim.

import { computed, signal } from '@preact/signals';
import type { Search } from '../../generated/Search';
import { outbox, world } from '../world';

export const search = signal<Search | null>(null);
/** The id of a dungeon or a boss. */
export const ownAim = computed(() => search.value?.own ?? null);

export function seek(aim: string | null): void {
  outbox.send({ party: { seek: { aim } } });
}

export function browse(): void {
  outbox.send({ party: 'browse' });
}

world.listen({
  // A search outlasts a crossing, but not a lost connection.
  welcome: () => ownAim.value !== null && browse(),
  search(current) {
    search.value = current;
  },
});
