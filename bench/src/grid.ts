// Finds the walkers in sight of a point, among nine cells.

import { SIGHT } from './load.ts';
import type { Walker } from './walker.ts';

export class Grid {
  /** Counts a border of empty cells, so that every walker's cell has eight neighbours. */
  private readonly columns: number;
  private readonly cells: Walker[][];

  constructor(side: number) {
    this.columns = Math.ceil(side / SIGHT) + 2;
    this.cells = Array.from({ length: this.columns ** 2 }, () => []);
  }

  fill(walkers: readonly Walker[]) {
    for (const cell of this.cells) cell.length = 0;
    for (const walker of walkers) this.cells[this.cellOf(walker)]?.push(walker);
  }

  forEachInSight(watcher: Walker, visit: (walker: Walker) => void) {
    const middle = this.cellOf(watcher);
    for (let row = middle - this.columns; row <= middle + this.columns; row += this.columns) {
      for (let cell = row - 1; cell <= row + 1; cell++) {
        for (const walker of this.cells[cell] ?? []) if (isInSight(watcher, walker)) visit(walker);
      }
    }
  }

  private cellOf({ x, y }: Walker) {
    return (Math.floor(y / SIGHT) + 1) * this.columns + Math.floor(x / SIGHT) + 1;
  }
}

export function isInSight(a: Walker, b: Walker) {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy <= SIGHT * SIGHT;
}
