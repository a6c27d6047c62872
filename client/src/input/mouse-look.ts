// Takes hold of the mouse in first person, and lets it go whenever there is something to point at.

import { hasMouseLook, wantsMouseLook } from '../state/view';

export class MouseLook {
  constructor(private readonly canvas: HTMLCanvasElement) {}

  listen(): void {
    document.addEventListener('pointerlockchange', () => {
      hasMouseLook.value = document.pointerLockElement === this.canvas;
      // It may be granted only after a window has opened.
      if (!wantsMouseLook.value) this.release();
    });
    wantsMouseLook.subscribe((isWanted) => (isWanted ? this.take() : this.release()));
  }

  /** Whether a click on the scene should take the mouse. A finger has nothing to take. */
  get isAvailable(): boolean {
    return wantsMouseLook.peek() && !hasMouseLook.peek() && !matchMedia('(pointer: coarse)').matches;
  }

  async take(): Promise<void> {
    try {
      if (this.isAvailable) await this.canvas.requestPointerLock();
    } catch {
      // A browser may want a click first, and dragging turns the view meanwhile.
    }
  }

  private release(): void {
    if (hasMouseLook.peek()) document.exitPointerLock();
  }
}
