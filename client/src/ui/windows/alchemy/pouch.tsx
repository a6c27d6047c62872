// The ingredients that the player holds, to be sifted by essence and dropped into the cauldron.

import { useState } from 'preact/hooks';
import type { ItemView } from '../../../generated/ItemView';
import { addIngredient, cauldron, PLACES } from '../../../state/brewing';
import { isIngredient, suppliesFor, usesOf } from '../../../state/pouch';
import { Doses, EssenceChip, isDormant, isOpen, sayDoses } from '../../parts/doses';
import { moveInGrid } from '../../parts/grid-keys';
import { ItemTile, sayItem, sayStack } from '../../parts/item-tile';
import { Option } from '../../parts/option';
import { say } from '../../text';
import { orderOf } from './mixture';

/** By leading essence, and the strongest first within each. */
function inOrder({ essences: [one] }: ItemView, { essences: [other] }: ItemView): number {
  if (!one || !other) return 0;
  return orderOf(one.essence) - orderOf(other.essence) || other.intensity - one.intensity;
}

export function Pouch({ bag }: { bag: ItemView[] }) {
  const [wanted, setWanted] = useState<string | null>(null);
  const [lastFocused, setLastFocused] = useState<number | null>(null);
  const stacks = bag.filter(isIngredient).sort(inOrder);
  if (stacks.length === 0) return <p class="pouch well bare muted">{say('pouch-empty')}</p>;

  const carried = new Set(stacks.flatMap(({ essences }) => essences.map(({ essence }) => essence)));
  const choices = [...carried].filter(isOpen).sort((a, b) => orderOf(a) - orderOf(b));
  const sieve = choices.find((essence) => essence === wanted) ?? null;
  const shown = stacks.filter(({ essences }) => !sieve || essences.some(({ essence }) => essence === sieve));
  const isFull = suppliesFor(cauldron.value, bag).filter(Boolean).length === PLACES;
  // The whole list is one stop for Tab, so that the cauldron is never dozens of presses away.
  const stop = shown.find(({ key }) => key === lastFocused) ?? shown[0];
  return (
    <section class="pouch" aria-label={say('pouch-title')}>
      <div class="sieve" role="radiogroup" aria-label={say('pouch-sieve')}>
        {[null, ...choices].map((essence) => (
          <Option
            key={essence}
            group="sieve"
            class="well"
            label={essence ? say(`essence-${essence}`) : say('pouch-all')}
            chosen={essence === sieve}
            onChoose={() => setWanted(essence)}
          >
            {essence ? <EssenceChip essence={essence} named={essence === sieve} /> : say('pouch-all')}
          </Option>
        ))}
      </div>
      <div class="ingredients scrolling" onKeyDownCapture={moveInGrid}>
        {shown.map((stack) => (
          <Ingredient
            key={stack.key}
            stack={stack}
            isFull={isFull}
            isTabStop={stack === stop}
            onFocus={() => setLastFocused(stack.key)}
          />
        ))}
      </div>
    </section>
  );
}

interface IngredientProps {
  stack: ItemView;
  isFull: boolean;
  isTabStop: boolean;
  onFocus: () => void;
}

function Ingredient({ stack, isFull, isTabStop, onFocus }: IngredientProps) {
  const left = { ...stack, count: Math.max(0, stack.count - usesOf(stack, cauldron.value)) };
  const dormant = isDormant(stack.essences);
  const isSpent = dormant || left.count === 0;
  return (
    <button
      type="button"
      class={isSpent ? 'ingredient row well spent' : 'ingredient row well'}
      aria-label={`${sayStack(left)}: ${sayDoses(stack.essences)}`}
      aria-disabled={isSpent || isFull}
      tabIndex={isTabStop ? 0 : -1}
      onFocus={onFocus}
      onClick={() => dormant || addIngredient(stack)}
    >
      <ItemTile item={left} />
      <span class="grow">
        <span class="clipped">{sayItem({ ...stack, mark: null })}</span>
        <span class="row">
          <Doses doses={stack.essences} />
          {dormant && <small class="muted">{say('alchemy-dormant')}</small>}
          {stack.mark && <small class="muted clipped">{say(`mark-${stack.mark}`)}</small>}
        </span>
      </span>
    </button>
  );
}
