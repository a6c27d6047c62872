// Decides when to ask for a pile without the player's key.

import type { PileView } from '../generated/PileView';

/** A pile lies this long first, so that the player sees it fall, and a fine one longer. */
const GLIMPSE_TICKS = { plain: 12, notable: 30 };
/** A pile that still lies this long after it was asked for did not fit in the bag. */
const ANSWER_TICKS = 20;

export class AutoLoot {
  private readonly piles = new Map<number, { dropped: number; asked?: number }>();

  /** The next pile to ask for. Each is asked for once, so that a full bag is not refused over and over. */
  next(lying: readonly PileView[], isInReach: (pile: PileView) => boolean, tick: number): number | undefined {
    for (const key of this.piles.keys()) if (!lying.some(({ pile }) => pile === key)) this.piles.delete(key);
    for (const view of lying) {
      const known = this.piles.get(view.pile) ?? { dropped: tick };
      this.piles.set(view.pile, known);
      const isSeen = tick >= known.dropped + GLIMPSE_TICKS[view.notable ? 'notable' : 'plain'];
      if (known.asked !== undefined || !isSeen || !isInReach(view)) continue;
      known.asked = tick;
      return view.pile;
    }
    return undefined;
  }

  hasGivenUpOn({ pile }: PileView, tick: number): boolean {
    return tick > (this.piles.get(pile)?.asked ?? tick) + ANSWER_TICKS;
  }

  forget(): void {
    this.piles.clear();
  }
}
