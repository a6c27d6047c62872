// Tells a press from a drag and a pinch, whatever the pointers are. Places are in the page's pixels.

export interface Pixel {
  x: number;
  y: number;
}

export interface Gestured {
  press(at: Pixel): void;
  drag(from: Pixel, to: Pixel): void;
  /** `spread` is how many times further apart the fingers have come. */
  pinch(about: Pixel, spread: number): void;
}

/** A pointer that strays further than this from where it went down is dragging. */
const SLOP = 7;

function middleOf(pixels: readonly Pixel[]): Pixel {
  const mean = (axis: keyof Pixel) => pixels.reduce((sum, pixel) => sum + pixel[axis], 0) / pixels.length;
  return { x: mean('x'), y: mean('y') };
}

function spanOf([first, second]: readonly Pixel[]): number {
  return first && second ? Math.hypot(first.x - second.x, first.y - second.y) : 0;
}

export class Gestures {
  isDragging = false;
  private readonly held = new Map<number, Pixel>();

  constructor(private readonly gestured: Gestured) {}

  down(pointer: number, at: Pixel): void {
    this.held.set(pointer, at);
    this.isDragging = this.held.size > 1;
  }

  move(pointer: number, to: Pixel): void {
    const { held, gestured } = this;
    const from = held.get(pointer);
    if (!from || (!this.isDragging && spanOf([from, to]) < SLOP)) return;
    this.isDragging = true;
    const before = [...held.values()];
    const after = [...held.set(pointer, to).values()];
    gestured.drag(middleOf(before), middleOf(after));
    if (spanOf(before) > 0 && spanOf(after) > 0)
      gestured.pinch(middleOf(after), spanOf(after) / spanOf(before));
  }

  up(pointer: number, at: Pixel): void {
    if (this.held.has(pointer) && !this.isDragging) this.gestured.press(at);
    this.cancel(pointer);
  }

  cancel(pointer: number): void {
    this.held.delete(pointer);
    if (this.held.size === 0) this.isDragging = false;
  }
}
