// A read-only view of the game as `window.yvaldis`, for browser tests and the curious.

import type { Belongings } from './generated/Belongings';
import type { UnitSummary } from './net/replica';
import type { UpdateHandlers } from './net/updates';
import { belongings, place, target } from './state/game';
import { type Phase, phase } from './state/session';
import { voyage } from './state/voyage';
import { world } from './state/world';

export type DrawnUnit = UnitSummary & { x: number; z: number };

export interface Glimpse {
  phase: Phase;
  /** On the hero's timeline. */
  tick: number;
  island: string | undefined;
  /** Whether the veil of a crossing is down. */
  sailing: boolean;
  place: string | undefined;
  hero: DrawnUnit | undefined;
  others: DrawnUnit[];
  target: number | undefined;
  belongings: Belongings | null;
}

/** What a frame took. */
export interface Cost {
  calls: number;
  triangles: number;
  /** Of script, up to the last call to draw. */
  milliseconds: number;
}

export interface Probe {
  /** Of the last frame. */
  cost(): Cost;
  /** The game as a frame would draw it now. */
  look(): Glimpse;
  /** Resolves when the next frame has been drawn. */
  drawn(): Promise<Glimpse>;
  /** The pixel of the page at which a point of the ground was last drawn. */
  locate(x: number, z: number): [x: number, y: number];
  /** Hears the server's updates from now on. */
  listen(handlers: UpdateHandlers): void;
}

declare global {
  interface Window {
    /** There once the scene has started. */
    yvaldis: Probe;
  }
}

/** Returns what to call after each frame. */
export function installProbe({ locate, cost }: Pick<Probe, 'locate' | 'cost'>): () => void {
  const glimpse = (): Glimpse => {
    const units = [...world.units.values()].map(({ summary, x, z }) => ({ ...summary, x, z }));
    return structuredClone({
      phase: phase.value,
      tick: world.present,
      island: world.welcome?.island,
      sailing: voyage.value !== null,
      place: place.value?.id,
      hero: units.find(({ unit }) => unit === world.welcome?.you),
      others: units.filter(({ unit }) => unit !== world.welcome?.you),
      target: target.value?.unit,
      belongings: belongings.value,
    });
  };
  const waiting: ((glimpse: Glimpse) => void)[] = [];
  window.yvaldis = {
    look() {
      world.advance();
      return glimpse();
    },
    drawn: () => new Promise((resolve) => waiting.push(resolve)),
    locate,
    cost,
    listen: (handlers) => world.listen(handlers),
  };
  return () => {
    while (waiting.length > 0) waiting.shift()?.(glimpse());
  };
}
