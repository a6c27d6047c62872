// The glimmer of each pile of loot on the ground.

import type { PileView } from '../generated/PileView';
import type { Handle, Spot } from './effects/effects';
import type { Venue } from './venue';

const NOTABLE_SIZE = 1.5;

/** The interface's own colour for the tier, so that a pile matches what it holds. */
function colourOf({ tier }: PileView): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--tier-${tier}`);
}

export class LootPiles {
  private readonly shown = new Map<number, { spot: Spot; glimmer: Handle }>();

  constructor(private readonly venue: Venue) {}

  show(piles: readonly PileView[]): void {
    const { effects, pack, surfaceAt } = this.venue;
    for (const [key, { spot, glimmer }] of this.shown) {
      if (piles.some(({ pile }) => pile === key)) continue;
      glimmer.stop();
      effects.release(pack.cues.visuals.loot_pickup, spot);
      this.shown.delete(key);
    }
    for (const pile of piles) {
      if (this.shown.has(pile.pile)) continue;
      const [x, z] = pile.at;
      const spot = { x, y: surfaceAt(x, z), z };
      const size = pile.notable ? NOTABLE_SIZE : 1;
      this.shown.set(pile.pile, {
        spot,
        glimmer: effects.attach(pack.cues.visuals.loot, spot, size, colourOf(pile)),
      });
    }
  }
}
