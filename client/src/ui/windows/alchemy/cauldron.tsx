// The cauldron: its four places, the sum of their essences, and the order to brew.

import { computed } from '@preact/signals';
import { useState } from 'preact/hooks';
import type { Belongings } from '../../../generated/Belongings';
import type { IngredientView } from '../../../generated/IngredientView';
import {
  bottled,
  brew,
  cauldron,
  fillCauldron,
  onFire,
  PLACES,
  removeIngredient,
} from '../../../state/brewing';
import { hero } from '../../../state/game';
import { mostBrewable, suppliesFor } from '../../../state/pouch';
import { Doses } from '../../parts/doses';
import { GLYPHS, Icon } from '../../parts/icon';
import { ItemTile, sayItem, sayStack } from '../../parts/item-tile';
import { Stepper } from '../../parts/stepper';
import { say } from '../../text';
import { sampleOf } from '../../tips/sample';
import { foretell, sumOf } from './mixture';
import { Outcome } from './outcome';
import { Pot } from './pot';

const isFighting = computed(() => hero.value?.bearing.fighting ?? false);

export function Cauldron({ owned }: { owned: Belongings }) {
  const mixture = cauldron.value;
  const supplies = suppliesFor(mixture, owned.bag);
  const doses = sumOf(mixture);
  const forecast = foretell(mixture);
  const lacking = mixture.find((_, place) => !supplies[place]);
  return (
    <section class="cauldron" aria-label={say('alchemy-cauldron')}>
      <div class="hearth well">
        <div class="places">
          {Array.from({ length: PLACES }, (_, place) => (
            <Place
              key={place}
              place={place}
              ingredient={mixture[place]}
              isHeld={supplies[place] !== undefined}
            />
          ))}
        </div>
        <Pot doses={doses} made={bottled.value} />
        <div class="sums" role="status">
          <Doses doses={doses} named />
        </div>
        {mixture.length > 0 && (
          <button
            type="button"
            class="button tip-out"
            aria-label={say('alchemy-empty')}
            onClick={() => fillCauldron([])}
          >
            <Icon id={GLYPHS.pour} />
            <span>{say('alchemy-empty')}</span>
          </button>
        )}
      </div>
      <Outcome forecast={forecast} owned={owned} />
      <Order
        key={JSON.stringify(mixture)}
        most={forecast?.strength ? mostBrewable(mixture, owned.bag) : 0}
        lacking={lacking}
      />
    </section>
  );
}

interface PlaceProps {
  place: number;
  ingredient: IngredientView | undefined;
  isHeld: boolean;
}

function Place({ place, ingredient, isHeld }: PlaceProps) {
  if (!ingredient) return <span class="slot" />;
  const sample = sampleOf(ingredient.item, ingredient.mark);
  return (
    <button
      type="button"
      class={isHeld ? 'slot' : 'slot lacking'}
      aria-label={say('alchemy-take-out', { item: sayItem(sample) })}
      onClick={() => removeIngredient(place)}
    >
      <ItemTile item={sample} />
    </button>
  );
}

function sayObstacle(lacking: IngredientView | undefined): string | undefined {
  if (isFighting.value) return say('alchemy-fighting');
  return lacking && say('alchemy-lacking', { item: sayItem(sampleOf(lacking.item, lacking.mark)) });
}

function Order({ most, lacking }: { most: number; lacking: IngredientView | undefined }) {
  const [wanted, setWanted] = useState(1);
  const count = Math.max(1, Math.min(wanted, most));
  const obstacle = sayObstacle(lacking);
  const isReady = most > 0 && !obstacle && !onFire.value;
  const made = bottled.value;
  return (
    <div class="brew-order">
      <p class={made ? 'good' : 'muted'} role="status">
        {made ? say('alchemy-bottled', { item: sayStack(made) }) : obstacle}
      </p>
      <Stepper count={count} most={most} onChange={setWanted} />
      <button
        type="button"
        class="button primary strike"
        aria-disabled={!isReady}
        onClick={() => isReady && brew(count)}
      >
        <Icon id={GLYPHS.alchemy} />
        {say('alchemy-brew', { count })}
      </button>
    </div>
  );
}
