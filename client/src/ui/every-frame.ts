// Lets a component touch its own elements every frame, without being rendered again.

import { useLayoutEffect } from 'preact/hooks';

const painters = new Set<() => void>();

/** Called from the game's frame loop. */
export function paintInterface(): void {
  for (const paint of painters) paint();
}

export function useEveryFrame(paint: () => void): void {
  useLayoutEffect(() => {
    paint();
    painters.add(paint);
    return () => painters.delete(paint);
  });
}
