// A building's figures as a list, and the card of one that is yet to be built.

import type { Building } from '../../../generated/Building';
import { holdings, reign } from '../../../state/stronghold';
import { content } from '../../content';
import { Gold } from '../../parts/gold';
import { Tile } from '../../parts/icon';
import { say, sayNumber } from '../../text';
import { type Fact, factsOf, usualPrice } from './facts';

export function Facts({ facts }: { facts: Fact[] }) {
  if (facts.length === 0) return null;
  return (
    <dl class="hold-facts well">
      {facts.map(({ label, value, next }) => (
        <div key={label}>
          <dt class="muted">{label}</dt>
          <dd>
            {value}
            {next && <span class="good"> → {next}</span>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Plan({ building }: { building: Building }) {
  if (!reign.value) return null;
  const { id, emblem, ranks } = building;
  const { prices, treasury, tax } = reign.value;
  const gold = prices.find((price) => price.building === id)?.gold ?? 0;
  const usual = usualPrice(content(), building, gold, holdings.value);
  return (
    <>
      <div class="hold-heading">
        <Tile emblem={emblem} />
        <h2>{say(`building-${id}`)}</h2>
        <p class="row">
          {usual && <s class="muted">{sayNumber(usual)}</s>}
          <Gold amount={gold} />
          <span class="muted">{say('hold-takes', { seconds: ranks[0]?.work ?? 0 })}</span>
        </p>
      </div>
      <p class="prose">{say(`building-${id}.about`)}</p>
      <Facts facts={factsOf(content(), building, 1, tax)} />
      {gold > treasury && <p class="bad">{say('refusal-treasury-short', { gold: gold - treasury })}</p>}
    </>
  );
}
