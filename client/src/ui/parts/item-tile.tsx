// An item's name, and its picture rimmed in the colour of its tier.

import type { ItemView } from '../../generated/ItemView';
import type { Tier } from '../../generated/Tier';
import { content } from '../content';
import { say, sayNumber } from '../text';
import { GLYPHS, Icon, Tile } from './icon';

/** The style by which the tiles and names inside an element take a tier's colour. */
export function tinted(tier: Tier) {
  return { '--rim': `var(--tier-${tier})` };
}

/** With its affix or its mark. */
export function sayItem({ item, affix, mark }: ItemView): string {
  const name = say(`item-${item}`);
  if (affix) return say('name-affixed', { item: name, affix: say(`affix-${affix}`) });
  return mark ? say('name-marked', { item: name, mark: say(`mark-${mark}`) }) : name;
}

export function sayStack(stack: ItemView): string {
  return say('stack-name', { item: sayItem(stack), count: stack.count });
}

export function ItemTile({ item }: { item: ItemView }) {
  const sign = item.affix ? 'affix' : item.mark;
  return (
    <Tile emblem={content().items[item.item]?.emblem}>
      {sign && (
        <span class={`sign ${sign}`}>
          <Icon id={GLYPHS[sign]} />
        </span>
      )}
      {item.bound && (
        <span class="sign bound">
          <Icon id={GLYPHS.bound} />
        </span>
      )}
      {item.count > 1 && <span class="count">{sayNumber(item.count)}</span>}
    </Tile>
  );
}
