// Fetches the Stronghold's interface when the player first sets out for it.

import { effect, signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { fail } from '../../state/connection';
import { boundForStronghold } from '../../state/stronghold';

const shell = signal<ComponentType | null>(null);

effect(() => {
  if (!boundForStronghold.value || shell.peek()) return;
  import('./stronghold').then(
    ({ Stronghold }) => {
      shell.value = Stronghold;
    },
    () => fail('outdated'),
  );
});

export function StrongholdDoor() {
  const Shell = shell.value;
  return Shell && <Shell />;
}
