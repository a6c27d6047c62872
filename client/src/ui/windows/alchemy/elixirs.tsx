// Elixirs with what they would do, and the button that drinks one.

import { computed } from '@preact/signals';
import type { ItemView } from '../../../generated/ItemView';
import { commands } from '../../../state/commands';
import { readiness } from '../../../state/game';
import { content } from '../../content';
import { Cooldown } from '../../parts/countdown';
import { Tile } from '../../parts/icon';
import { sayItem, tinted } from '../../parts/item-tile';
import { say, sayNumber } from '../../text';
import { potionEffects } from '../../tips/potion-figures';
import { fieldCaster, Lines } from '../../tips/skill-card';

const readyAt = computed(
  () => readiness.value?.potions.find(({ group }) => group === 'elixir')?.ready_at ?? 0,
);

export function Elixirs({ bag }: { bag: ItemView[] }) {
  const stacks = bag.filter(({ item }) => content().items[item]?.potion?.group === 'elixir');
  if (stacks.length === 0) return <p class="bare muted">{say('alchemy-elixirs.none')}</p>;
  return (
    <div class="stack">
      <p class="muted centred">{say('alchemy-elixirs.about')}</p>
      <ul class="columns">
        {stacks.map((stack) => (
          <li key={stack.key} class="well" aria-label={sayItem(stack)}>
            <Elixir stack={stack} />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** With a count of nought, it only says what one would do. */
export function Elixir({ stack }: { stack: ItemView }) {
  const { emblem, potion } = content().items[stack.item] ?? {};
  if (!potion) return null;
  const isHeld = stack.count > 0;
  return (
    <div class="entry row" style={tinted(stack.tier)}>
      <Tile emblem={emblem}>
        {isHeld && <Cooldown until={readyAt.value} seconds={potion.cooldown} />}
        {isHeld && <span class="count">{sayNumber(stack.count)}</span>}
      </Tile>
      <div class="stack grow">
        <h3>{sayItem(stack)}</h3>
        <Lines kind="effects" lines={potionEffects(potion, fieldCaster.value)} />
      </div>
      {isHeld && (
        <button type="button" class="button" onClick={() => commands.drink(stack.item)}>
          {say('bag-drink')}
        </button>
      )}
    </div>
  );
}
