// Turns the server's fog of war into a soft picture, which eases from each report to the next.

import type { Fog } from '../../generated/Fog';

/** How long a cell takes to clear or to cloud over. */
const CHANGE_SECONDS = 0.7;
/** Along each axis, the weights of the cell before, the cell itself and the cell after. */
const BLUR = [0.25, 0.5, 0.25];

function isSet(bits: readonly number[], cell: number): boolean {
  return (((bits[cell >>> 5] ?? 0) >>> (cell & 31)) & 1) === 1;
}

export class SightGrid {
  /** Row by row from the north-west, two to a cell: how far it is explored, and how far in sight. */
  readonly bytes: Uint8Array;
  private readonly goal: Uint8Array;
  private isSettled = true;

  constructor(readonly side: number) {
    this.bytes = new Uint8Array(side * side * 2);
    this.goal = new Uint8Array(side * side * 2);
  }

  take({ explored, visible }: Fog): void {
    this.blur(explored, 0);
    this.blur(visible, 1);
    this.isSettled = false;
  }

  /** Returns whether the picture has changed. */
  advance(dt: number): boolean {
    if (this.isSettled) return false;
    const { bytes, goal } = this;
    const step = Math.ceil((255 * dt) / CHANGE_SECONDS);
    this.isSettled = true;
    for (let index = 0; index < bytes.length; index++) {
      const now = bytes[index] ?? 0;
      const gap = (goal[index] ?? 0) - now;
      if (gap === 0) continue;
      bytes[index] = now + Math.max(-step, Math.min(step, gap));
      this.isSettled = false;
    }
    return !this.isSettled;
  }

  private blur(bits: readonly number[], channel: number): void {
    const { side, goal } = this;
    const inside = (line: number) => Math.max(0, Math.min(side - 1, line));
    for (let row = 0; row < side; row++) {
      for (let column = 0; column < side; column++) {
        let share = 0;
        for (let down = 0; down < BLUR.length; down++) {
          for (let across = 0; across < BLUR.length; across++) {
            if (isSet(bits, inside(row + down - 1) * side + inside(column + across - 1)))
              share += (BLUR[down] ?? 0) * (BLUR[across] ?? 0);
          }
        }
        goal[(row * side + column) * 2 + channel] = share * 255;
      }
    }
  }
}
