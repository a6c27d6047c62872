// When auto-loot asks for a pile.

import { expect, it } from 'vitest';
import type { PileView } from '../generated/PileView';
import { AutoLoot } from './auto-loot';

const PILE: PileView = { pile: 3, at: [0, 0], tier: 'grey', notable: false };

/** The ticks at which it asks for a pile that never goes, when the hero comes in reach at `arrival`. */
function asks(loot: AutoLoot, arrival: number): number[] {
  const ticks = Array.from({ length: 200 }, (_, tick) => tick);
  return ticks.filter((tick) => loot.next([PILE], () => tick >= arrival, tick) === PILE.pile);
}

it('lets a pile be seen before asking for it, and asks only once', () => {
  expect(asks(new AutoLoot(), 0)).toEqual([12]);
});

it('takes an older pile as soon as the hero comes in reach', () => {
  expect(asks(new AutoLoot(), 100)).toEqual([100]);
});

it('leaves a pile that did not fit to the player', () => {
  const loot = new AutoLoot();
  expect(loot.hasGivenUpOn(PILE, 0)).toBe(false);
  asks(loot, 0);
  expect(loot.hasGivenUpOn(PILE, 200)).toBe(true);
});
