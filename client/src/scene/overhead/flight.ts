// Where one floating number is on the screen: in a lane of its own, and clear of all that came before.

import { Box } from './box';

/** Shifts to the right, in widths of the number. */
export const LANES = { around: [0, 1, -1], aside: [0.75, -0.75], leftwards: [-0.5, -1.5] };

/** All rise at one pace, so that none catches another up. In rem a second. */
const RISE = 1.5;
/** A character's width and a line's height at the top of the spring, outline included, in em. */
const CHARACTER = 0.68;
const LINE = 1.15;
/** Side by side, numbers need this many rem between them to be read as two. */
const GAP = 1.1;

export class Flight {
  readonly box = new Box();
  private lane: number | undefined;
  private risen = 0;

  constructor(
    text: string,
    private readonly fontRem: number,
    private readonly pixelsPerRem: number,
    private readonly lanes: readonly number[],
  ) {
    this.fit(text);
    this.box.height = LINE * fontRem * pixelsPerRem;
  }

  fit(text: string): void {
    this.box.width = (text.length * CHARACTER * this.fontRem + GAP) * this.pixelsPerRem;
  }

  /** Moves on from the spot that it sprang from, now at (`x`, `y`), and adds its box to `taken`. */
  advance(dt: number, x: number, y: number, taken: Box[]): void {
    const { box } = this;
    this.risen += RISE * this.pixelsPerRem * dt;
    box.x = x;
    box.y = y - this.risen;
    this.lane ??= this.chooseLane(taken);
    box.x += this.lane;
    this.risen += box.riseClearOf(taken);
    taken.push(box);
  }

  private chooseLane(taken: readonly Box[]): number {
    const { box } = this;
    // The spare pixel keeps neighbours from jostling as the camera moves.
    const shifts = this.lanes.map((lane) => lane * (box.width + 1));
    return box.nearestLane(shifts, taken);
  }
}
