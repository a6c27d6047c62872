// What a commission would take from a player, and how many of it they can pay for.

import type { Belongings } from '../../../generated/Belongings';
import type { ItemView } from '../../../generated/ItemView';
import type { Pack } from '../../../generated/Pack';
import type { RecipeView } from '../../../generated/RecipeView';
import type { Tier } from '../../../generated/Tier';
import { countIn } from '../../bag-count';

type Purse = Pick<Belongings, 'gold' | 'bag'>;

const RANKS: Record<Tier, number> = { grey: 0, green: 1, blue: 2, purple: 3, legendary: 4 };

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

function rankOf({ makes }: RecipeView): number {
  return RANKS[makes[0]?.tier ?? 'grey'];
}

/** The smith's recipes by what they make, each kind from the humblest up. */
export function sortRecipes(
  pack: Pack,
  recipes: RecipeView[],
): Record<'gear' | 'metals' | 'keys', RecipeView[]> {
  const keys = Object.values(pack.recipes).flatMap(({ makes }) => (makes.kind === 'gear' ? makes.key : []));
  const makesKey = ({ makes }: RecipeView) => makes.some(({ item }) => keys.includes(item));
  const ordered = recipes.toSorted((a, b) => rankOf(a) - rankOf(b));
  const materials = ordered.filter(({ rolls }) => !rolls);
  return {
    gear: ordered.filter(({ rolls }) => rolls),
    metals: materials.filter((recipe) => !makesKey(recipe)),
    keys: materials.filter(makesKey),
  };
}
