// A read-only view of the game as `window.yvaldis`, for browser tests and the curious.

import type { Belongings } from './generated/Belongings';
import type { UnitSummary } from './net/replica';
import type { UpdateHandlers } from './net/updates';
import type { Director } from './scene/director';
import { belongings, place, target } from './state/game';
import { type Phase, phase } from './state/session';
import { world } from './state/world';

export type DrawnUnit = UnitSummary & { x: number; z: number };

export interface Glimpse {
  phase: Phase;
  /** On the hero's timeline. */
  tick: number;
  place: string | undefined;
  hero: DrawnUnit | undefined;
  others: DrawnUnit[];
  target: number | undefined;
  belongings: Belongings | null;
}

export interface Probe {
  /** The game as the last frame drew it. */
  look(): Glimpse;
  /** Resolves when the next frame has been drawn. */
  drawn(): Promise<Glimpse>;
  /** Hears the server's updates from now on. */
  listen(handlers: UpdateHandlers): void;
}

declare global {
  interface Window {
    yvaldis?: Probe;
  }
}

export function installProbe(director: Director): void {
  const look = (): Glimpse => {
    const actors = [...director.troupe.actors.values()];
    const units = actors.map(({ unit, feet }) => ({ ...unit.summary, x: feet.x, z: feet.z }));
    return structuredClone({
      phase: phase.value,
      tick: world.present,
      place: place.value?.id,
      hero: units.find(({ unit }) => unit === world.welcome?.you),
      others: units.filter(({ unit }) => unit !== world.welcome?.you),
      target: target.value?.unit,
      belongings: belongings.value,
    });
  };
  const waiting: ((glimpse: Glimpse) => void)[] = [];
  director.onFrame = () => {
    while (waiting.length > 0) waiting.shift()?.(look());
  };
  window.yvaldis = {
    look,
    drawn: () => new Promise((resolve) => waiting.push(resolve)),
    listen: (handlers) => world.listen(handlers),
  };
}
