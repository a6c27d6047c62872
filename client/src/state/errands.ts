// Picking up loot and talking to townspeople, which first takes the hero within reach of them.

import type { PileView } from '../generated/PileView';
import type { Request } from '../generated/Request';
import type { Unit } from '../net/replica';
import { belongings } from './game';
import { settings } from './settings';
import { distanceFromHero, outbox, unitsNear, world } from './world';

let errand: { x: number; z: number; request: Request } | undefined;
/** Piles that auto-loot has tried since they came in reach, so that a full bag is refused only once. */
let tried = new Set<number>();

export function reach(): number {
  return world.welcome?.reach ?? 0;
}

export function pilesInReach(): PileView[] {
  return belongings.value?.piles.filter(({ at }) => distanceFromHero(...at) <= reach()) ?? [];
}

export function townspersonInReach(): Unit | undefined {
  return unitsNear(reach(), ({ kind }) => 'npc' in kind)[0];
}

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

export function tendErrands(): void {
  if (errand && distanceFromHero(errand.x, errand.z) <= reach()) {
    world.act({ steer: { direction: [0, 0] } });
    outbox.send({ ask: errand.request });
    errand = undefined;
  }
  const piles = settings.value.autoLoot ? pilesInReach().map(({ pile }) => pile) : [];
  if (piles.some((pile) => !tried.has(pile))) outbox.send({ ask: { loot: { pile: null } } });
  tried = new Set(piles);
}

world.listen({
  welcome() {
    dropErrand();
    tried.clear();
  },
  fell: dropErrand,
});
