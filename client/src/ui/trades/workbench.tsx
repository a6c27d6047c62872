// A profession's crafts, and the making of the one that is chosen.

import { useState } from 'preact/hooks';
import type { Craft } from '../../generated/Craft';
import type { ItemView } from '../../generated/ItemView';
import { handiwork, inHand, make } from '../../state/crafting';
import { hero } from '../../state/game';
import { inTown } from '../../state/groups/dungeons';
import { hasRankFor } from '../../state/training';
import { countIn } from '../bag-count';
import { content } from '../content';
import { ItemOption } from '../parts/item-option';
import { ItemTile, sayStack, tinted } from '../parts/item-tile';
import { Stepper } from '../parts/stepper';
import { say, sayIfAny } from '../text';
import { Uses } from '../tips/item-card';
import { potionEffects } from '../tips/potion-figures';
import { sampleOf } from '../tips/sample';
import { fieldCaster, Lines } from '../tips/skill-card';
import { Ingredients } from './ingredients';
import { mostOf } from './means';

const GLINTS = Array.from({ length: 12 }, (_, index) => index);

type Bag = readonly ItemView[];

export function Workbench({ crafts, bag }: { crafts: Craft[]; bag: Bag }) {
  const canMake = (craft: Craft) => hasRankFor(craft) && mostOf(craft, bag) > 0;
  const [chosen, choose] = useState(crafts.findLast(canMake) ?? crafts[0]);
  return (
    <div class="bench">
      <div class="stack entries" role="radiogroup" aria-label={say('forge-product')}>
        {crafts.map((craft) => {
          const product = sampleOf(craft.makes.item);
          return (
            <ItemOption
              key={craft.id}
              group="craft"
              class={hasRankFor(craft) ? 'row well entry' : 'row well entry locked'}
              item={product}
              chosen={craft === chosen}
              onChoose={() => choose(craft)}
            >
              <span class="grow">{say(`item-${product.item}`)}</span>
              <small class="muted">
                {hasRankFor(craft)
                  ? say('shop-owned', { count: countIn(bag, product.item) })
                  : say('course-rank', { rank: craft.rank })}
              </small>
              {canMake(craft) && <span class="points">+{mostOf(craft, bag) * craft.makes.count}</span>}
            </ItemOption>
          );
        })}
      </div>
      {chosen && <Order key={chosen.id} craft={chosen} bag={bag} />}
    </div>
  );
}

function sayHindrance(craft: Craft, most: number): string | null {
  if (!hasRankFor(craft)) return say('craft-needs-rank', { rank: craft.rank });
  if (most === 0) return say('craft-needs-goods');
  if (hero.value?.bearing.fighting) return say('craft-needs-peace');
  return craft.afield || inTown.value ? null : say('craft-needs-town');
}

function Order({ craft, bag }: { craft: Craft; bag: Bag }) {
  const [wanted, setWanted] = useState(1);
  const most = mostOf(craft, bag);
  const count = Math.max(1, Math.min(wanted, most));
  const hindrance = sayHindrance(craft, most);
  return (
    <div class="order">
      <Showpiece craft={craft} />
      <Ingredients takes={craft.takes} bag={bag} batches={count} />
      <div class="row wrapping making">
        <Stepper count={count} most={most} onChange={setWanted} />
        <button
          type="button"
          class="button primary strike grow"
          aria-disabled={hindrance !== null || inHand.value !== null}
          onClick={() => hindrance ?? make(craft, count)}
        >
          {hindrance ?? say('forge-make', { count: count * craft.makes.count })}
        </button>
      </div>
    </div>
  );
}

/** What the craft makes. When some is made, its ingredients fly together into it. */
function Showpiece({ craft }: { craft: Craft }) {
  const product = { ...sampleOf(craft.makes.item), count: craft.makes.count };
  const entry = content().items[product.item];
  const made = handiwork.entries.value.find(({ value }) => value.item === product.item);
  return (
    <section class="preview well showpiece" style={tinted(product.tier)}>
      <div key={made?.id} class={made ? 'plinth made' : 'plinth'}>
        {made &&
          craft.takes.map(({ item }, index) => (
            <span key={item} class="added" style={{ '--turn': index / craft.takes.length }}>
              <ItemTile item={sampleOf(item)} />
            </span>
          ))}
        {made && GLINTS.map((index) => <i key={index} style={{ '--turn': index / GLINTS.length }} />)}
        <ItemTile item={product} />
      </div>
      <div class="stack">
        <h3>{say(`item-${product.item}`)}</h3>
        {entry?.potion && <Lines kind="effects" lines={potionEffects(entry.potion, fieldCaster.value)} />}
        {entry && <Uses entry={entry} />}
        <p class="flavour">{sayIfAny(`item-${product.item}.about`)}</p>
        <p class={made ? 'good' : 'muted'} role="status">
          {made ? say('craft-made', { stack: sayStack(made.value) }) : sayVenue(craft)}
        </p>
      </div>
    </section>
  );
}

function sayVenue({ afield }: Craft): string {
  return afield ? say('craft-afield') : say('craft-in-town');
}
