// Those who fight beside the hero in a replay, where no party is told of.

import { signal } from '@preact/signals';
import type { UnitSummary } from '../game';
import { world } from '../world';
import { inReplay } from './showing';

/** More would run down the screen. */
const MOST = 4;

export const company = signal<readonly UnitSummary[]>([]);

function isComrade({ unit, kind, bearing }: UnitSummary): boolean {
  return unit !== world.welcome?.you && ('ally' in kind || ('hero' in kind && !bearing.turncoat));
}

function muster(): void {
  const present = [...world.units.values()].map(({ summary }) => summary).filter(isComrade);
  const shown = present.sort((a, b) => a.unit - b.unit).slice(0, MOST);
  const held = company.peek();
  if (shown.length !== held.length || shown.some((each, place) => each !== held[place]))
    company.value = shown;
}

muster();
world.listen({ appeared: muster, gone: muster, vitals: muster }, () => inReplay.peek());
