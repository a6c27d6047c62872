// An elixir made for the first time, thrown up by the boiling cauldron.

import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ItemView } from '../../../generated/ItemView';
import { cauldron, clearBench } from '../../../state/brewing';
import { commands } from '../../../state/commands';
import { content } from '../../content';
import { sayStack, tinted } from '../../parts/item-tile';
import { say, sayIfAny } from '../../text';
import { potionEffects } from '../../tips/potion-figures';
import { fieldCaster, Lines } from '../../tips/skill-card';
import { sumOf } from './mixture';
import { Pot } from './pot';

export function Discovery({ made }: { made: ItemView }) {
  const done = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => done.current?.focus(), []);
  const potion = content().items[made.item]?.potion;
  const drink = () => {
    commands.drink(made.item);
    clearBench();
  };
  return (
    <section class="unveiling discovery" style={tinted(made.tier)} aria-label={say('alchemy-discovery')}>
      <Pot doses={sumOf(cauldron.value)} made={made} />
      <div class="stack tidings" role="status">
        <p class="ruled">{say('alchemy-discovery')}</p>
        <h3>{sayStack(made)}</h3>
        <Lines kind="effects" lines={potion ? potionEffects(potion, fieldCaster.value) : []} />
        <p class="flavour">{sayIfAny(`item-${made.item}.about`)}</p>
      </div>
      <div class="row">
        <button type="button" class="button primary" onClick={drink}>
          {say('bag-drink')}
        </button>
        <button type="button" class="button" ref={done} onClick={clearBench}>
          {say('forge-continue')}
        </button>
      </div>
    </section>
  );
}
