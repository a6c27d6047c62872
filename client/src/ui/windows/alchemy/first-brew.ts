// Tells when a player who has never brewed is carrying enough to begin.

import type { Belongings } from '../../../generated/Belongings';
import { PLACES } from '../../../state/brewing';
import { foretell } from './mixture';

export function awaitsFirstBrew({ bag, brews }: Pick<Belongings, 'bag' | 'brews'>): boolean {
  if (brews.some(({ recipes }) => recipes.length > 0)) return false;
  return bag.some(
    (stack) => foretell(Array.from({ length: Math.min(stack.count, PLACES) }, () => stack))?.strength,
  );
}
