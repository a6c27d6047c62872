// An element of the page that is held over a point of the scene.

import { type Camera, Vector3 } from 'three';

/** How far past the screen's edge a point may be, as a share of half the screen, and still show. */
const MARGIN = 1.15;

const point = new Vector3();

/** The layer that holds the pins, and how the scene maps onto it. */
export class Board {
  pixelsPerRem = 0;
  /** How far down the boss's bar reaches, or a narrow margin without one. */
  ceiling = 0;
  width = 0;
  height = 0;
  private readonly spot = { x: 0, y: 0, isInView: false };

  constructor(
    readonly element: HTMLElement,
    private readonly camera: Camera,
  ) {
    const ruler = append(element, 'overhead-ruler');
    // Asking for the size in a frame would make the browser lay the page out again.
    const observer = new ResizeObserver(() => {
      this.width = element.clientWidth;
      this.height = element.clientHeight;
      const { width, height } = ruler.getBoundingClientRect();
      this.pixelsPerRem = width;
      this.ceiling = height;
    });
    observer.observe(element);
    observer.observe(ruler);
  }

  /** Where a point of the scene lies on the board. The next call overwrites the answer. */
  project(x: number, y: number, z: number): Readonly<Board['spot']> {
    const { spot } = this;
    point.set(x, y, z).project(this.camera);
    spot.x = ((1 + point.x) / 2) * this.width;
    spot.y = ((1 - point.y) / 2) * this.height;
    spot.isInView = Math.abs(point.x) <= MARGIN && Math.abs(point.y) <= MARGIN && Math.abs(point.z) <= 1;
    return spot;
  }
}

/** A new element at the end of `parent`. Text is only ever set as text. */
export function append(parent: HTMLElement, className: string, text = ''): HTMLElement {
  const element = document.createElement('div');
  element.className = className;
  element.textContent = text;
  return parent.appendChild(element);
}

export class Pin {
  readonly element: HTMLElement;
  private left = Number.NaN;
  private top = Number.NaN;

  constructor(board: Board) {
    this.element = append(board.element, 'overhead-pin');
    this.element.hidden = true;
  }

  show(isShown: boolean): void {
    if (this.element.hidden === isShown) this.element.hidden = !isShown;
  }

  moveTo(x: number, y: number): void {
    const left = Math.round(x);
    const top = Math.round(y);
    if (left === this.left && top === this.top) return;
    this.left = left;
    this.top = top;
    this.element.style.transform = `translate(${left}px, ${top}px)`;
  }

  remove(): void {
    this.element.remove();
  }
}
