// The pedlar's wares, and the purchase of the one that is chosen.

import { useState } from 'preact/hooks';
import type { Belongings } from '../../../../generated/Belongings';
import type { Ware } from '../../../../generated/Ware';
import { askArena } from '../../../../state/arena/battle';
import { experience } from '../../../../state/game';
import { playCue } from '../../../../state/sounds';
import { countIn } from '../../../bag-count';
import { content } from '../../../content';
import { Gold } from '../../../parts/gold';
import { ItemTile, sayItem, tinted } from '../../../parts/item-tile';
import { TipButton } from '../../../parts/tooltip';
import { say } from '../../../text';
import { isUpgrade } from '../../../tips/comparison';
import { ItemCard } from '../../../tips/item-card';
import { Changes } from '../changes';
import { slotOf } from '../equipment/loadout';
import { isAmmunition } from '../equipment/quiver';
import { Quantity } from '../quantity';

const LARGEST_PURCHASE = 999;
/** Ammunition is offered by this many. */
const SHEAF = 100;

export function Buying({ wares, owned }: { wares: readonly Ware[]; owned: Belongings }) {
  const [chosenKey, choose] = useState<number | null>(null);
  const chosen = wares.find(({ item }) => item.key === chosenKey);
  const shelf = (title: string, staple: boolean) => {
    const stock = wares.filter((ware) => ware.staple === staple);
    return (
      <section class="stack" aria-label={title}>
        <h3 class="ruled">{title}</h3>
        {stock.length === 0 && <p class="muted centred">{say('pedlar-sold-out')}</p>}
        <div class="entries columns">
          {stock.map((ware) => (
            <Offer
              key={ware.item.key}
              ware={ware}
              owned={owned}
              chosen={ware === chosen}
              onChoose={() => choose(ware.item.key)}
            />
          ))}
        </div>
      </section>
    );
  };
  return (
    <>
      <div class="scrolling stack">
        {shelf(say('pedlar-finds'), false)}
        {shelf(say('pedlar-staples'), true)}
      </div>
      <footer class="deal row well">
        {chosen ? (
          <Purchase key={chosen.item.key} ware={chosen} gold={owned.gold} />
        ) : (
          <span class="muted">{say('pedlar-choose')}</span>
        )}
      </footer>
    </>
  );
}

interface OfferProps {
  ware: Ware;
  owned: Belongings;
  chosen: boolean;
  onChoose: () => void;
}

function Offer({ ware: { item, price }, owned: { bag, field, gold }, chosen, onChoose }: OfferProps) {
  return (
    <TipButton
      class={price > gold ? 'stall-ware row well dear' : 'stall-ware row well'}
      style={tinted(item.tier)}
      aria-pressed={chosen}
      tip={<ItemCard item={item} />}
      onClick={onChoose}
    >
      <span class="slot">
        <ItemTile item={item} />
        {isUpgrade(item, field, experience.value?.level ?? 1) && <i class="upgrade" />}
      </span>
      <span class="grow">
        <span class="clipped">{sayItem(item)}</span>
        <small class="muted">
          {slotOf(item) ? (
            <Changes item={item} sheet={field} />
          ) : (
            say('shop-owned', { count: countIn(bag, item.item) })
          )}
        </small>
      </span>
      <Gold amount={price} />
    </TipButton>
  );
}

function Purchase({ ware: { item, price, staple }, gold }: { ware: Ware; gold: number }) {
  const [wanted, want] = useState(isAmmunition(content(), item.item) ? SHEAF : 1);
  const stocked = staple ? LARGEST_PURCHASE : item.count;
  const most = Math.max(1, Math.min(stocked, Math.floor(gold / Math.max(1, price))));
  const count = Math.min(wanted, most);
  const shortfall = price * count - gold;
  const buy = () => {
    playCue('coins');
    askArena({ buy: { ware: item.key, count } });
  };
  return (
    <>
      <div class="grow">
        <p>{sayItem(item)}</p>
        {shortfall > 0 && <small class="bad">{say('contract-short', { gold: shortfall })}</small>}
      </div>
      {stocked > 1 && <Quantity count={count} most={most} onChange={want} />}
      <Gold amount={price * count} />
      <button type="button" class="button primary" disabled={shortfall > 0} onClick={buy}>
        {say('shop-buy')}
      </button>
    </>
  );
}
