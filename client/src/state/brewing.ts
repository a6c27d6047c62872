// What is in the cauldron, and a brew from the asking to the bottle.

import { batch, signal } from '@preact/signals';
import type { IngredientView } from '../generated/IngredientView';
import type { ItemView } from '../generated/ItemView';
import { belongings } from './game';
import { hasMade, suppliesFor } from './pouch';
import { pack } from './session';
import { playCue } from './sounds';
import { outbox, world } from './world';

/** How many ingredients go into one brew. */
export const PLACES = 4;

/** They stay in the pouch until they are brewed, and a recipe may name some that are not there. */
export const cauldron = signal<readonly IngredientView[]>([]);
/** While a brew is on the fire: the elixirs that the player had never made. A second press brews nothing. */
export const onFire = signal<readonly string[] | null>(null);
/** What the mixture in the cauldron last made. */
export const bottled = signal<ItemView | null>(null);
/** An elixir made for the first time, until the player has seen it. */
export const discovery = signal<ItemView | null>(null);
/** The page at which the alchemy window is open. */
export const alchemyPage = signal('cauldron');

export function fillCauldron(ingredients: readonly IngredientView[]): void {
  batch(() => {
    cauldron.value = ingredients;
    bottled.value = null;
    alchemyPage.value = 'cauldron';
  });
  playCue('ingredient');
}

/** Whatever has run out makes way for it. Does nothing if there is no room, or no more of it. */
export function addIngredient({ item, mark }: IngredientView): void {
  const bag = belongings.value?.bag ?? [];
  const supplies = suppliesFor(cauldron.value, bag);
  const mixture = [...cauldron.value.filter((_, place) => supplies[place]), { item, mark }];
  if (mixture.length <= PLACES && suppliesFor(mixture, bag).at(-1)) fillCauldron(mixture);
}

export function removeIngredient(place: number): void {
  fillCauldron(cauldron.value.filter((_, each) => each !== place));
}

function elixirs(): string[] {
  return Object.values(pack.value?.brews ?? {}).flatMap(({ strengths }) =>
    strengths.map(({ makes }) => makes),
  );
}

export function brew(count: number): void {
  const { bag = [], brews = [] } = belongings.value ?? {};
  const ingredients = suppliesFor(cauldron.value, bag).flatMap((stack) => stack?.key ?? []);
  if (onFire.value || ingredients.length < cauldron.value.length) return;
  onFire.value = elixirs().filter((elixir) => !hasMade(brews, elixir));
  bottled.value = null;
  outbox.send({ ask: { brew: { ingredients, count } } });
}

/** Forgets the last brew, but not the mixture. */
export function clearBench(): void {
  onFire.value = null;
  bottled.value = null;
  discovery.value = null;
}

world.listen({
  welcome() {
    clearBench();
    cauldron.value = [];
  },
  refused() {
    onFire.value = null;
  },
  gained({ items }) {
    const unmade = onFire.value;
    const made = unmade && items.find(({ item }) => elixirs().includes(item));
    if (!made) return;
    onFire.value = null;
    playCue('brew');
    if (unmade.includes(made.item)) {
      discovery.value = made;
      playCue('discovery');
    } else bottled.value = made;
  },
});
