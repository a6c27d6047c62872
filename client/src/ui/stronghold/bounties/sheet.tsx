// The selected bounty: its terms, who has taken it, and the ways to raise or withdraw it.

import type { BountyView } from '../../../generated/BountyView';
import { adventurers, askStronghold, reign } from '../../../state/stronghold';
import { content } from '../../content';
import { Gold } from '../../parts/gold';
import { Tile } from '../../parts/icon';
import { Meter } from '../../parts/meter';
import { say } from '../../text';
import { watchAdventurer } from '../adventurers/roster';
import { Deal } from '../deal';
import { sayTarget } from './sites';
import { Stakes } from './stakes';
import { forfeitOf, kindOf, TASK_EMBLEMS } from './tasks';

export function BountySheet({ bounty }: { bounty: number }) {
  const view = reign.value?.bounties.find((each) => each.bounty === bounty);
  if (!view) return null;
  const kind = kindOf(view.task);
  const { watch, radius } = content().stronghold.bounties;
  const seconds = Math.floor(view.served * watch);
  return (
    <section key={bounty} class="court-sheet bounty-sheet" aria-label={say(`bounty-${kind}.title`)}>
      <header class="row">
        <Tile round emblem={TASK_EMBLEMS[kind]} />
        <div class="grow">
          <h2 class="clipped">{sayTarget(view)}</h2>
          <p class="role row">
            <Gold amount={view.gold} />
            <span class="clipped">{say(`bounty-${kind}.title`)}</span>
          </p>
        </div>
      </header>
      <p class="flavour">{say(`bounty-${kind}.terms`, { watch, radius })}</p>
      {kind === 'defend' && (
        <Meter
          kind="mana"
          label={say('bounty-watch')}
          value={seconds}
          max={watch}
          figures={say('bounty-watch.served', { seconds, watch })}
        />
      )}
      <Takers view={view} />
      <Stakes
        legend={say('bounty-raise')}
        labelOf={(gold) => say('bounty-raise.by', { gold })}
        onPay={(gold) => askStronghold({ raise: { bounty, gold } })}
      />
      <Withdrawal view={view} />
    </section>
  );
}

function Takers({ view }: { view: BountyView }) {
  const takers = adventurers.value.filter(({ unit }) => view.takers.includes(unit));
  if (takers.length === 0) {
    const why = reign.value?.pace === 0 ? say('bounty-spurned.paused') : say('bounty-spurned');
    return <p class="bounty-takers hint well">{why}</p>;
  }
  return (
    <ul class="bounty-takers row wrapping" aria-label={say('bounty-takers.list')}>
      {takers.map((one) => (
        <li key={one.unit}>
          <button type="button" class="button" onClick={() => watchAdventurer(one.unit)}>
            <Tile emblem={content().classes[one.class]?.emblem} />
            {one.name}
          </button>
        </li>
      ))}
    </ul>
  );
}

/** It asks first only when gold would be lost. */
function Withdrawal({ view }: { view: BountyView }) {
  const forfeit = forfeitOf(view, content().stronghold.bounties);
  return (
    <Deal
      terms={say('bounty-withdraw.terms', { forfeit, refund: view.gold - forfeit })}
      question={forfeit > 0 ? say('bounty-withdraw.sure') : null}
      action={say('bounty-withdraw')}
      onAgree={() => askStronghold({ withdraw: { bounty: view.bounty } })}
    >
      {say('bounty-withdraw')}
    </Deal>
  );
}
