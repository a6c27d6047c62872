// What a commission would take from a player, and how many of it they can pay for.

import type { Belongings } from '../../../generated/Belongings';
import type { ItemView } from '../../../generated/ItemView';
import type { Pack } from '../../../generated/Pack';
import type { RecipeView } from '../../../generated/RecipeView';
import { countIn } from '../../bag-count';

type Purse = Pick<Belongings, 'gold' | 'bag'>;

export interface Need {
  item: string;
  needed: number;
  held: number;
}

export function needsOf(
  { takes, rolls }: RecipeView,
  { bag }: Purse,
  count: number,
  withKey = false,
): Need[] {
  const key = withKey && rolls ? [{ item: rolls.key, count: 1 }] : [];
  return [...takes, ...key].map(({ item, count: each }) => ({
    item,
    needed: each * count,
    held: countIn(bag, item),
  }));
}

export function mostAffordable(recipe: RecipeView, purse: Purse, withKey = false): number {
  const limits = needsOf(recipe, purse, 1, withKey).map(({ held, needed }) => held / needed);
  return Math.floor(
    Math.min(...limits, recipe.gold > 0 ? purse.gold / recipe.gold : Number.POSITIVE_INFINITY),
  );
}

/** The same piece, had it rolled otherwise. */
export function rerolled(piece: ItemView, roll: number): ItemView {
  const stats = piece.stats.map(({ stat, value }) => ({ stat, value: (value * roll) / piece.roll }));
  return { ...piece, roll, stats };
}

/** The smith's recipes by what they make, each kind from the humblest up. */
export function sortRecipes(
  pack: Pack,
  recipes: RecipeView[],
): Record<'gear' | 'metals' | 'keys', RecipeView[]> {
  const keys = Object.values(pack.recipes).flatMap(({ makes }) => (makes.kind === 'gear' ? makes.key : []));
  const makesKey = ({ makes }: RecipeView) => makes.some(({ item }) => keys.includes(item));
  const ordered = recipes.toSorted((a, b) => a.gold - b.gold);
  const materials = ordered.filter(({ rolls }) => !rolls);
  return {
    gear: ordered.filter(({ rolls }) => rolls),
    metals: materials.filter((recipe) => !makesKey(recipe)),
    keys: materials.filter(makesKey),
  };
}
