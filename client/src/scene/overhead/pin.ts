// An element of the page that is held over a point of the scene.

import { type Camera, Vector3 } from 'three';

/** How far past the screen's edge a point may be, as a share of half the screen, and still show. */
const MARGIN = 1.15;

const point = new Vector3();

/** The layer that holds the pins, and how the scene maps onto it. */
export class Board {
  width = 0;
  height = 0;

  constructor(
    readonly element: HTMLElement,
    readonly camera: Camera,
  ) {
    // Asking for the size in a frame would make the browser lay the page out again.
    new ResizeObserver(() => {
      this.width = element.clientWidth;
      this.height = element.clientHeight;
    }).observe(element);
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

  constructor(private readonly board: Board) {
    this.element = append(board.element, 'pin');
    this.element.hidden = true;
  }

  holdAt(x: number, y: number, z: number): void {
    const { board, element } = this;
    point.set(x, y, z).project(board.camera);
    const isHidden = Math.abs(point.x) > MARGIN || Math.abs(point.y) > MARGIN || Math.abs(point.z) > 1;
    if (element.hidden !== isHidden) element.hidden = isHidden;
    const left = Math.round(((1 + point.x) / 2) * board.width);
    const top = Math.round(((1 - point.y) / 2) * board.height);
    if (isHidden || (left === this.left && top === this.top)) return;
    this.left = left;
    this.top = top;
    element.style.transform = `translate(${left}px, ${top}px)`;
  }

  remove(): void {
    this.element.remove();
  }
}
