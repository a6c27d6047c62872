// The channel on which the player speaks.

import { computed, signal } from '@preact/signals';
import type { Channel } from '../generated/Channel';
import { inParty } from './party';

const chosen = signal<Channel>('local');
const open = computed((): Channel[] => (inParty.value ? ['local', 'island', 'party'] : ['local', 'island']));

/** Someone whose party has ended is heard only nearby. */
export const channel = computed(() => (open.value.includes(chosen.value) ? chosen.value : 'local'));

export function nextChannel(): void {
  chosen.value = open.value[open.value.indexOf(channel.value) + 1] ?? 'local';
}
