// A merchant's window: their wares, and what they would pay for the player's.

import type { ComponentChildren } from 'preact';
import type { ItemView } from '../../generated/ItemView';
import type { Offer } from '../../generated/Offer';
import { commands } from '../../state/commands';
import { belongings, type Visit } from '../../state/game';
import { isIngredient } from '../../state/pouch';
import { countIn } from '../bag-count';
import { content } from '../content';
import { Doses } from '../parts/doses';
import { Gold } from '../parts/gold';
import { ItemTile, sayItem, tinted } from '../parts/item-tile';
import { Tabs } from '../parts/tabs';
import { TipButton } from '../parts/tooltip';
import { Window } from '../parts/window';
import { say } from '../text';
import { ItemCard } from '../tips/item-card';
import { sampleOf } from '../tips/sample';

const BUNDLE = 5;

export function ShopWindow({ visit: { unit: merchant, npc, offers } }: { visit: Visit }) {
  const { gold = 0, bag = [] } = belongings.value ?? {};
  const wares = offers.map((offer) => <ForSale key={offer.item} merchant={merchant} offer={offer} />);
  const goods = (items: ItemView[], none: string) =>
    items.length > 0 ? (
      <ul class="wares entries stack">
        {items.map((item) => (
          <ToSell key={item.key} merchant={merchant} item={item} />
        ))}
      </ul>
    ) : (
      <p class="muted centred">{none}</p>
    );
  const slotted = bag.filter((item) => !isIngredient(item));
  return (
    <Window name="shop" title={say(`npc-${npc}`)} aside={<Gold amount={gold} />}>
      <Tabs
        pages={[
          { title: say('shop-buy'), body: <ul class="wares entries stack">{wares}</ul> },
          { title: say('shop-sell'), body: goods(slotted, say('bag-empty')) },
          { title: say('pouch-title'), body: goods(bag.filter(isIngredient), say('pouch-empty')) },
        ]}
      />
    </Window>
  );
}

function Ware({
  item,
  note,
  price,
  children,
}: {
  item: ItemView;
  note: string;
  price: number;
  children: ComponentChildren;
}) {
  const name = sayItem(item);
  return (
    <li class="row well" style={tinted(item.tier)} aria-label={name}>
      <TipButton class="ware row grow" tip={<ItemCard item={item} />}>
        <ItemTile item={item} />
        <span class="grow">
          <span class="clipped">{name}</span>
          <small class="row muted">
            {note} <Doses doses={item.essences} />
          </small>
        </span>
      </TipButton>
      <Gold amount={price} />
      {children}
    </li>
  );
}

function ForSale({ merchant, offer: { item, price } }: { merchant: number; offer: Offer }) {
  const { gold = 0, bag = [] } = belongings.value ?? {};
  const gear = content().items[item]?.gear;
  const owned = countIn(bag, item);
  return (
    <Ware item={sampleOf(item)} note={say('shop-owned', { count: owned })} price={price}>
      {(gear ? [1] : [1, BUNDLE]).map((count) => (
        <button
          key={count}
          type="button"
          class={count === 1 ? 'button primary' : 'button'}
          aria-disabled={gold < price * count}
          onClick={() => commands.ask({ buy: { merchant, item, count } })}
        >
          {say('shop-buy-count', { count })}
        </button>
      ))}
    </Ware>
  );
}

function ToSell({ merchant, item }: { merchant: number; item: ItemView }) {
  const sell = (count: number) => commands.ask({ sell: { merchant, item: item.key, count } });
  const note =
    item.level > 0 ? say('gear-level', { level: item.level }) : say('shop-owned', { count: item.count });
  return (
    <Ware item={item} note={note} price={item.worth}>
      <button type="button" class="button" onClick={() => sell(1)}>
        {say('shop-sell')}
      </button>
      <button type="button" class="button" disabled={item.count === 1} onClick={() => sell(item.count)}>
        {say('shop-sell-all')}
      </button>
    </Ware>
  );
}
