// Every fish, with where and when it bites, and whether it would here and now.

import type { ItemView } from '../../generated/ItemView';
import type { Shoal } from '../../generated/Shoal';
import { almanac } from '../../state/almanac';
import { place } from '../../state/game';
import { land } from '../../state/session';
import { hasRankFor } from '../../state/training';
import { distanceFromHero } from '../../state/world';
import { content } from '../content';
import { keyLabel } from '../key-label';
import { say } from '../text';
import { sayTimes } from '../windows/bestiary/hours';
import { ItemButton } from './item-button';
import { type Bank, prospectOf } from './means';

function bankNow(bag: readonly ItemView[]): Bank | null {
  if (!land.value || !almanac.value) return null;
  const around = Object.entries(land.value.centres)
    .filter(([id, centre]) => distanceFromHero(...centre) <= (content().places[id]?.radius ?? 0))
    .map(([id]) => id);
  const places = place.value ? [place.value.id, ...around] : around;
  return { island: land.value.island, places, now: almanac.value.now, bag };
}

function sayWaters({ islands, places }: Shoal): string {
  const names = [...islands.map((id) => say(`island-${id}`)), ...places.map((id) => say(`place-${id}`))];
  return names.join(', ') || say('shoal-anywhere');
}

export function Shoals({ shoals, bag }: { shoals: Shoal[]; bag: readonly ItemView[] }) {
  const bank = bankNow(bag);
  return (
    <>
      <p class="hint">{say('shoal-how', { key: keyLabel('interact') })}</p>
      <ul class="entries shoals">
        {shoals.map((shoal) => (
          <li key={shoal.id} class={hasRankFor(shoal) ? 'entry row well' : 'entry row well locked'}>
            <ItemButton item={shoal.item} />
            <div class="grow stack">
              <h3>{say(`item-${shoal.item}`)}</h3>
              <p class="muted">
                {sayWaters(shoal)}
                {shoal.when.length > 0 && ` · ${sayTimes(shoal.when)}`}
              </p>
              {bank && <Chances shoal={shoal} bank={bank} />}
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}

function Chances({ shoal, bank }: { shoal: Shoal; bank: Bank }) {
  if (!hasRankFor(shoal)) return <p class="muted">{say('craft-needs-rank', { rank: shoal.rank })}</p>;
  const prospect = prospectOf(shoal, bank);
  const tackle = shoal.tackle ? say(`item-${shoal.tackle}`) : '';
  return (
    <p class={prospect === 'biting' ? 'good' : ''}>
      <i class={prospect === 'biting' ? 'presence about' : 'presence'} />{' '}
      {say(`prospect-${prospect}`, { tackle })}
    </p>
  );
}
