// What a commission takes, against what the player has.

import type { Belongings } from '../../../generated/Belongings';
import type { RecipeView } from '../../../generated/RecipeView';
import { content } from '../../content';
import { GOLD_EMBLEM } from '../../parts/gold';
import { Tile } from '../../parts/icon';
import { say, sayNumber } from '../../text';
import { needsOf } from './costing';

/** What every page of the forge is given. */
export interface Counter {
  smith: number;
  owned: Belongings;
  recipes: RecipeView[];
}

interface BillProps {
  recipe: RecipeView;
  owned: Belongings;
  count: number;
  withKey?: boolean;
}

export function Bill({ recipe, owned, count, withKey }: BillProps) {
  const goods = needsOf(recipe, owned, count, withKey).map(({ item, ...amounts }) => ({
    name: say(`item-${item}`),
    emblem: content().items[item]?.emblem,
    ...amounts,
  }));
  const fee = { name: say('forge-fee'), emblem: GOLD_EMBLEM, needed: recipe.gold * count, held: owned.gold };
  return (
    <ul class="bill" aria-label={say('forge-takes')}>
      {[...goods, fee].map(({ name, emblem, needed, held }) => (
        <li key={name} class="row well" aria-label={name}>
          <Tile emblem={emblem} />
          <span class="grow">
            <span class="clipped">{name}</span>
            <span class={held < needed ? 'bad' : 'good'}>
              {sayNumber(held)} <span class="muted">/ {sayNumber(needed)}</span>
            </span>
          </span>
        </li>
      ))}
    </ul>
  );
}
