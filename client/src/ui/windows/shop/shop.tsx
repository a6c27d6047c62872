// A merchant's window: their wares shelf by shelf, and what they would pay for the player's.

import type { Shelf } from '../../../generated/Shelf';
import { belongings, type Visit } from '../../../state/game';
import { isIngredient } from '../../../state/pouch';
import { content } from '../../content';
import { Gold } from '../../parts/gold';
import { GLYPHS, Icon } from '../../parts/icon';
import { Tabs } from '../../parts/tabs';
import { Window } from '../../parts/window';
import { say } from '../../text';
import { Terms } from './terms';
import { ForSale, ToSell } from './wares';

const SHELVES: Shelf[] = ['special', 'usual', 'cellar'];

export function ShopWindow({ visit }: { visit: Visit }) {
  return (
    <Window name="shop" title={say(`npc-${visit.npc}`)} aside={<Gold amount={belongings.value?.gold ?? 0} />}>
      <Terms visit={visit} />
      <Tabs
        pages={[
          { title: say('shop-buy'), body: <Shelves visit={visit} /> },
          { title: say('shop-sell'), body: <Goods visit={visit} fromPouch={false} /> },
          { title: say('pouch-title'), body: <Goods visit={visit} fromPouch /> },
        ]}
      />
    </Window>
  );
}

function Shelves({ visit }: { visit: Visit }) {
  const stocked = SHELVES.filter((shelf) => visit.offers.some((offer) => offer.shelf === shelf));
  const merchant = content().npcs[visit.npc];
  return (
    <>
      {stocked.map((shelf) => (
        <section key={shelf} class={`shop-shelf stack ${shelf}`}>
          {stocked.length > 1 && (
            <h3 class="ruled">
              {shelf !== 'usual' && <Icon id={GLYPHS[shelf]} />}
              {say(`shelf-${shelf}`)}
            </h3>
          )}
          <ul class="wares entries stack">
            {visit.offers.map(
              (offer) => offer.shelf === shelf && <ForSale key={offer.item} visit={visit} offer={offer} />,
            )}
          </ul>
        </section>
      ))}
      {merchant && merchant.cellar.length > 0 && !stocked.includes('cellar') && (
        <p class="row well muted">
          <Icon id={GLYPHS.locked} />
          {say('shelf-cellar.locked', { town: say(`place-${merchant.place}`) })}
        </p>
      )}
    </>
  );
}

function Goods({ visit: { unit, talk }, fromPouch }: { visit: Visit; fromPouch: boolean }) {
  const items = belongings.value?.bag.filter((item) => isIngredient(item) === fromPouch) ?? [];
  if (items.length === 0)
    return <p class="muted centred">{fromPouch ? say('pouch-empty') : say('bag-empty')}</p>;
  return (
    <ul class="wares entries stack">
      {items.map((item) => (
        <ToSell
          key={item.key}
          merchant={unit}
          item={item}
          bid={talk.bids.find((bid) => bid.item === item.key)?.price}
        />
      ))}
    </ul>
  );
}
