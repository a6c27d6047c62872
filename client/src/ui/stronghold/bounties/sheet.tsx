// The selected bounty: its terms, who has taken it, and the ways to raise or withdraw it.

import { useState } from 'preact/hooks';
import type { BountyView } from '../../../generated/BountyView';
import { adventurers, askStronghold, reign } from '../../../state/stronghold';
import { content } from '../../content';
import { Confirmation } from '../../parts/confirmation';
import { Gold } from '../../parts/gold';
import { Tile } from '../../parts/icon';
import { Meter } from '../../parts/meter';
import { say } from '../../text';
import { watchAdventurer } from '../adventurers/roster';
import { sayTarget } from './sites';
import { Stakes } from './stakes';
import { forfeitOf, kindOf, TASK_EMBLEMS } from './tasks';

const MOST_TAKERS = 12;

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
  if (takers.length === 0) return <p class="hint well">{say('bounty-spurned')}</p>;
  return (
    <ul class="bounty-takers row wrapping" aria-label={say('bounty-takers.list')}>
      {takers.slice(0, MOST_TAKERS).map((one) => (
        <li key={one.unit}>
          <button type="button" class="button" onClick={() => watchAdventurer(one.unit)}>
            <Tile emblem={content().classes[one.class]?.emblem} />
            {one.name}
          </button>
        </li>
      ))}
      {takers.length > MOST_TAKERS && <li class="muted">+{takers.length - MOST_TAKERS}</li>}
    </ul>
  );
}

/** It asks first only when gold would be lost. */
function Withdrawal({ view }: { view: BountyView }) {
  const [isAsking, setAsking] = useState(false);
  const forfeit = forfeitOf(view, content().stronghold.bounties);
  const sums = { forfeit, refund: view.gold - forfeit };
  const withdraw = () => askStronghold({ withdraw: { bounty: view.bounty } });
  return (
    <footer class="court-deal row wrapping well">
      {isAsking ? (
        <Confirmation
          question={say('bounty-withdraw.sure', sums)}
          action={say('bounty-withdraw')}
          onConfirm={withdraw}
          onCancel={() => setAsking(false)}
        />
      ) : (
        <>
          <small class="muted">{say('bounty-withdraw.terms', sums)}</small>
          <button type="button" class="button grow" onClick={forfeit > 0 ? () => setAsking(true) : withdraw}>
            {say('bounty-withdraw')}
          </button>
        </>
      )}
    </footer>
  );
}
