// The lasting signs that events hang on people, monsters and buildings.

import type { Circle } from '../../../generated/Circle';
import type { Effects, Handle, Spot } from '../../effects/effects';
import type { Portent } from './portents';

/** Over all events together. */
export const MOST_AURAS = 48;

export interface Bearer {
  readonly unit: number;
  readonly circle: Circle;
  readonly feet: Spot;
  readonly size: number;
}

export class Auras {
  /** By visual and unit. */
  private worn = new Map<string, { feet: Spot; handle: Handle }>();

  constructor(private readonly effects: Pick<Effects, 'attach'>) {}

  /** The first of `bearers` are served first. */
  show(portents: readonly Portent[], bearers: readonly Bearer[]): void {
    const looks = portents.filter(({ isFading }) => !isFading).map(({ look }) => look);
    const before = this.worn;
    this.worn = new Map();
    for (const { unit, circle, feet, size } of bearers) {
      for (const { aura, aura_on } of looks) {
        const key = `${aura} ${unit}`;
        if (!aura || !aura_on.includes(circle) || this.worn.has(key) || this.worn.size === MOST_AURAS)
          continue;
        const kept = before.get(key);
        // An adventurer who changes clothes is given new feet.
        if (kept && (kept.feet === feet || circle === 'buildings')) {
          this.worn.set(key, kept);
          before.delete(key);
        } else this.worn.set(key, { feet, handle: this.effects.attach(aura, feet, size) });
      }
    }
    for (const { handle } of before.values()) handle.stop();
  }
}
