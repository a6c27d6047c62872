// An item's picture, rimmed in the colour of its tier.

import type { ItemView } from '../../generated/ItemView';
import type { Tier } from '../../generated/Tier';
import { content } from '../content';
import { say, sayNumber } from '../text';
import { Tile } from './icon';

/** The style by which the tiles and names inside an element take a tier's colour. */
export function tinted(tier: Tier) {
  return { '--rim': `var(--tier-${tier})` };
}

export function sayStack({ item, count }: ItemView): string {
  return say('stack-name', { item: say(`item-${item}`), count });
}

export function ItemTile({ item }: { item: ItemView }) {
  return (
    <Tile emblem={content().items[item.item]?.emblem}>
      {item.count > 1 && <span class="count">{sayNumber(item.count)}</span>}
    </Tile>
  );
}
