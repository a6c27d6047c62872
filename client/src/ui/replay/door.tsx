// Fetches the replays' interface when the player first sets out for one.

import { effect, signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { fail } from '../../state/connection';
import { boundForReplay } from '../../state/replay/showing';

const shell = signal<ComponentType | null>(null);

effect(() => {
  if (!boundForReplay.value || shell.peek()) return;
  import('./replay').then(
    ({ Replay }) => {
      shell.value = Replay;
    },
    () => fail('outdated'),
  );
});

export function ReplayDoor() {
  const Shell = shell.value;
  return Shell && <Shell />;
}
