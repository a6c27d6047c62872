// What a craft takes, against what the player has, and where to get more.

import type { ItemView } from '../../generated/ItemView';
import type { Parcel } from '../../generated/Parcel';
import { land } from '../../state/session';
import { distanceFromHero } from '../../state/world';
import { countIn } from '../bag-count';
import { content } from '../content';
import { say, sayNumber } from '../text';
import { sayWhereabouts } from './course-heading';
import { ItemButton } from './item-button';
import { sourcesOf } from './sources';

const MOST_SOURCES = 2;
const OVERSEAS = Number.MAX_SAFE_INTEGER;

function remoteness(place: string): number {
  const centre = land.value?.centres[place];
  return centre ? distanceFromHero(...centre) : OVERSEAS;
}

function saySources(item: string): string {
  const { seller, occasionalSeller, creature, isFished, course, isForged } = sourcesOf(
    content(),
    item,
    remoteness,
  );
  const ways = [
    isFished && say('source-fished'),
    seller && say('source-sold', { seller: sayWhereabouts(seller.id) }),
    isForged && say('source-forged'),
    creature && say('source-found', { creature: say(`creature-${creature.id}`) }),
    course && say(`course-${course}`),
    !seller && occasionalSeller && say('source-some-days', { seller: sayWhereabouts(occasionalSeller.id) }),
  ];
  return ways.filter(Boolean).slice(0, MOST_SOURCES).join(' · ');
}

interface IngredientsProps {
  takes: Parcel[];
  bag: readonly ItemView[];
  batches: number;
}

export function Ingredients({ takes, bag, batches }: IngredientsProps) {
  return (
    <ul class="stack entries makings" aria-label={say('forge-takes')}>
      {takes.map(({ item, count }) => (
        <li key={item} class="row well">
          <ItemButton item={item} />
          <span class="grow">
            {say(`item-${item}`)}
            <small class="muted">{saySources(item)}</small>
          </span>
          <span class={countIn(bag, item) < count * batches ? 'bad' : 'good'}>
            {sayNumber(countIn(bag, item))} <span class="muted">/ {sayNumber(count * batches)}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}
