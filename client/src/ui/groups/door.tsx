// Fetches the interface of group play when it is first needed, and stands in for each of its parts.

import { effect, signal } from '@preact/signals';
import { fail } from '../../state/connection';
import { needsGroupPlay } from '../../state/groups/need';

type Parts = typeof import('./parts');

const parts = signal<Parts | null>(null);

effect(() => {
  if (!needsGroupPlay.value || parts.peek()) return;
  import('./parts').then(
    (fetched) => {
      parts.value = fetched;
    },
    () => fail('outdated'),
  );
});

export function GroupPart({ name }: { name: keyof Parts }) {
  const Part = parts.value?.[name];
  return Part ? <Part /> : null;
}
