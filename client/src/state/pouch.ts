// Finds ingredients among a player's things, and recipes in their book.

import type { IngredientView } from '../generated/IngredientView';
import type { ItemView } from '../generated/ItemView';
import type { KnownBrew } from '../generated/KnownBrew';

const LARGEST_BATCH = 99;

/** Ingredients lie in the pouch, where they take no slot of the bag. */
export function isIngredient({ essences }: ItemView): boolean {
  return essences.length > 0;
}

/** How many of a mixture are this ingredient. One with another mark is another ingredient. */
export function usesOf({ item, mark }: IngredientView, mixture: readonly IngredientView[]): number {
  return mixture.filter((each) => each.item === item && each.mark === mark).length;
}

/** For each place of a mixture, the stack that fills it, unless the earlier places have used that up. */
export function suppliesFor(
  mixture: readonly IngredientView[],
  bag: readonly ItemView[],
): (ItemView | undefined)[] {
  return mixture.map((wanted, place) => {
    const needed = usesOf(wanted, mixture.slice(0, place + 1));
    return bag.find(
      ({ item, mark, count }) => item === wanted.item && mark === wanted.mark && count >= needed,
    );
  });
}

/** How many times the pouch could fill the cauldron with this mixture, up to what one brewing makes. */
export function mostBrewable(mixture: readonly IngredientView[], bag: readonly ItemView[]): number {
  const times = suppliesFor(mixture, bag).map((stack) => (stack ? stack.count / usesOf(stack, mixture) : 0));
  return times.length > 0 ? Math.floor(Math.min(LARGEST_BATCH, ...times)) : 0;
}

export function hasMade(book: readonly KnownBrew[], elixir: string): boolean {
  return book.some(({ recipes }) => recipes.some(({ makes }) => makes === elixir));
}
