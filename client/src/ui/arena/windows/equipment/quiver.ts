// Which ammunition a hero's weapon takes, and which of it would be shot.

import type { HeroSheet } from '../../../../generated/HeroSheet';
import type { ItemView } from '../../../../generated/ItemView';
import type { Load } from '../../../../generated/Load';
import type { Pack } from '../../../../generated/Pack';
import type { Quiver } from '../../../../generated/Quiver';
import { countIn } from '../../../bag-count';

export function quiverOf({ arena, classes, items }: Pack, sheet: HeroSheet): Quiver | undefined {
  const own = sheet.worn.map(({ item }) => items[item]?.gear?.attack).find(Boolean);
  return arena.party.quivers.find(({ attack }) => attack === (own ?? classes[sheet.class]?.attack));
}

export function takes(quiver: Quiver | undefined, item: string): boolean {
  return quiver?.loads.some((load) => load.item === item) ?? false;
}

export function isAmmunition({ arena }: Pack, item: string): boolean {
  return arena.party.quivers.some((quiver) => takes(quiver, item));
}

/** Undefined if there is nothing but the reserve. */
export function loadInUse(
  { loads }: Quiver,
  bag: readonly ItemView[],
  first: string | null,
): Load | undefined {
  const held = loads.filter(({ item }) => countIn(bag, item) > 0);
  return held.find(({ item }) => item === first) ?? held[0];
}
