// The telegraphed moves that the hero must dodge now.

import { signal } from '@preact/signals';
import type { Counter } from './verbs';

/** A hero who walks towards a shape is warned from this far out. */
const APPROACH = 1.5;
/** A smaller step than this is the jitter of one who stands still. */
const LEAST_STEP = 0.005;

/** The oldest first. */
export const threats = signal<readonly Threat[]>([]);

/** One move. It is among `threats` while the hero is inside its shape, or about to be. */
export class Threat {
  private distance = 0;

  constructor(
    readonly skill: string,
    readonly counter: Counter | null = null,
  ) {}

  /** `distance` is the hero's from the shape, and negative within it. */
  follow(distance: number): void {
    const isApproaching = distance < APPROACH && distance < this.distance - LEAST_STEP;
    this.distance = distance;
    if (distance > 0 && !isApproaching) this.end();
    else if (!threats.peek().includes(this)) threats.value = [...threats.peek(), this];
  }

  end(): void {
    if (threats.peek().includes(this)) threats.value = threats.peek().filter((each) => each !== this);
  }
}
