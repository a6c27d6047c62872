// Whether the player is in one of the modes that lie apart from the World, or on the way there.

import { signal } from '@preact/signals';
import { openWindows } from './windows';
import { world } from './world';

export class Sojourn {
  readonly isIn = signal(false);
  /** Whether the crossing that is under way, or else the last one, ends there. */
  readonly isBound = signal(false);

  constructor(mode: 'arena' | 'stronghold') {
    world.listen({
      welcome: ({ [mode]: isIn }) => {
        if (isIn && !this.isIn.value) openWindows.value = [];
        this.isIn.value = this.isBound.value = isIn;
      },
      sailing: ({ [mode]: isBound }) => {
        this.isBound.value = isBound;
      },
    });
  }

  forget(): void {
    this.isIn.value = this.isBound.value = false;
  }
}
