// A player's walker, and the view that follows it.

import { StateView } from '@colyseus/schema';
import { type Grid, isInSight } from './grid.ts';
import type { Walker } from './walker.ts';

export class Player {
  readonly view = new StateView();
  readonly seen = new Set<Walker>();

  constructor(readonly walker: Walker) {}

  /** Tells the view only of those who have come or gone. */
  glance(grid: Grid) {
    for (const other of this.seen) {
      if (isInSight(this.walker, other)) continue;
      this.seen.delete(other);
      this.view.remove(other.unit);
    }
    grid.forEachInSight(this.walker, (other) => {
      if (this.seen.has(other)) return;
      this.seen.add(other);
      this.view.add(other.unit);
    });
  }
}
