// Picking up loot and talking to townspeople, which first takes the hero within reach of them.

import type { Request } from '../generated/Request';
import { distanceFromHero, outbox, reach, world } from './world';

let errand: { x: number; z: number; request: Request } | undefined;

/** Makes the request from within reach of a spot, walking there if need be. */
export function runErrand(x: number, z: number, request: Request): void {
  errand = undefined;
  if (distanceFromHero(x, z) <= reach()) {
    outbox.send({ ask: request });
    return;
  }
  world.act({ walk_to: { at: [x, z] } });
  errand = { x, z, request };
}

export function dropErrand(): void {
  errand = undefined;
}

export function tendErrand(): void {
  if (!errand || distanceFromHero(errand.x, errand.z) > reach()) return;
  world.act({ steer: { direction: [0, 0] } });
  outbox.send({ ask: errand.request });
  errand = undefined;
}

world.listen({ welcome: dropErrand, fell: dropErrand });
