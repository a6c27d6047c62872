// The mercenaries who are with the party in a dungeon.

import { signal } from '@preact/signals';
import type { UnitSummary } from '../game';
import { world } from '../world';
import { delve } from './dungeons';

/** Those in sight. */
export const mercenaries = signal<readonly UnitSummary[]>([]);

function muster(): void {
  mercenaries.value = (delve.peek()?.mercenaries ?? []).flatMap((key) => world.units.get(key)?.summary ?? []);
}

function musterFor({ unit }: { unit: number }): void {
  if (delve.peek()?.mercenaries.includes(unit)) muster();
}

delve.subscribe(muster);
world.listen({ appeared: musterFor, gone: musterFor, vitals: musterFor });
