// One side of a trade: its goods, its gold, and whether it has accepted.

import type { ComponentChildren } from 'preact';
import type { ItemView } from '../../generated/ItemView';
import { TRADE_SLOTS } from '../../state/trade';
import { GLYPHS, Icon } from '../parts/icon';
import { ItemTile, sayItem, sayStack, tinted } from '../parts/item-tile';
import { TipButton } from '../parts/tooltip';
import { say } from '../text';
import { ItemCard } from '../tips/item-card';

interface SideProps {
  title: string;
  items: ItemView[];
  accepted: boolean;
  changed?: boolean;
  /** What goes at the end of an item's row. */
  controls?: (item: ItemView) => ComponentChildren;
  /** The gold. */
  children: ComponentChildren;
}

export function Side({ title, items, accepted, changed, controls, children }: SideProps) {
  return (
    <section
      class={`trade-side well${accepted ? ' accepted' : ''}${changed ? ' changed' : ''}`}
      aria-label={title}
    >
      <header class="row">
        <h3 class="grow clipped">{title}</h3>
        <small class={accepted ? 'row good' : 'muted'}>
          {accepted && <Icon id={GLYPHS.done} />}
          {accepted ? say('barter-accepted') : say('barter-undecided')}
        </small>
      </header>
      <ul>
        {items.map((item) => (
          <li key={item.key} class="row" style={tinted(item.tier)} aria-label={sayStack(item)}>
            <TipButton class="ware row grow" tip={<ItemCard item={item} />}>
              <ItemTile item={{ ...item, count: 1 }} />
              <span class="grow clipped">{sayItem(item)}</span>
            </TipButton>
            {controls?.(item) ?? <b>×{item.count}</b>}
          </li>
        ))}
        {Array.from({ length: TRADE_SLOTS - items.length }, (_, index) => (
          <li key={`vacant-${index}`} class="vacant" aria-hidden="true" />
        ))}
      </ul>
      <footer class="row">{children}</footer>
    </section>
  );
}
