// What the mixture will make, as far as the player can know it, and how strong it is.

import type { Belongings } from '../../../generated/Belongings';
import { hasMade } from '../../../state/pouch';
import { countIn } from '../../bag-count';
import { content } from '../../content';
import { Tile } from '../../parts/icon';
import { tinted } from '../../parts/item-tile';
import { say } from '../../text';
import { sampleOf } from '../../tips/sample';
import { Elixir } from './elixirs';
import type { Forecast } from './mixture';

export function Outcome({ forecast, owned }: { forecast: Forecast | undefined; owned: Belongings }) {
  const makes = forecast?.strength?.makes;
  return (
    <div class="outcome well">
      {makes && hasMade(owned.brews, makes) ? (
        <Elixir stack={{ ...sampleOf(makes), count: countIn(owned.bag, makes) }} />
      ) : (
        <Unknown {...sayUnknown(forecast, owned)} />
      )}
      {forecast && <Potency {...forecast} />}
    </div>
  );
}

function sayUnknown(forecast: Forecast | undefined, { brews }: Belongings) {
  if (!forecast) return { title: say('alchemy-bare'), about: say('alchemy-bare.about') };
  if (!forecast.strength) return { title: say('alchemy-thin'), about: say('alchemy-thin.about') };
  const known = brews.find(({ brew }) => brew === forecast.brew.id);
  if (!known) return { title: say('alchemy-strange'), about: say('alchemy-strange.about') };
  const title = say('alchemy-familiar', { brew: say(`brew-${known.brew}`) });
  return {
    title,
    about: known.recipes.length > 0 ? say('alchemy-familiar.made') : say('alchemy-familiar.heard'),
  };
}

function Unknown({ title, about }: { title: string; about: string }) {
  return (
    <div class="entry row">
      <Mystery />
      <div class="stack grow">
        <h3>{title}</h3>
        <p class="muted">{about}</p>
      </div>
    </div>
  );
}

export function Mystery() {
  return (
    <Tile emblem={null}>
      <span class="mystery" aria-hidden="true">
        ?
      </span>
    </Tile>
  );
}

/** A gauge with a notch for each strength. */
function Potency({ brew: { strengths }, potency }: Forecast) {
  const top = strengths.at(-1)?.from ?? potency;
  const next = strengths.find(({ from }) => from > potency);
  return (
    <div class="potency row">
      <div class="gauge grow" style={{ '--filled': Math.min(1, potency / top) }} aria-hidden="true">
        {strengths.map(({ from, makes }) => (
          <b
            key={makes}
            class={from <= potency ? 'reached' : ''}
            style={{ ...tinted(content().items[makes]?.tier ?? 'grey'), '--at': from / top }}
          >
            {from}
          </b>
        ))}
      </div>
      <small>
        {next
          ? say('alchemy-potency', { potency, next: next.from })
          : say('alchemy-potency.full', { potency })}
      </small>
    </div>
  );
}
