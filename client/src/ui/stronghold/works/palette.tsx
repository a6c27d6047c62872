// What can be built, and at what price. A press takes one in hand.

import type { Building } from '../../../generated/Building';
import { playCue } from '../../../state/sounds';
import { holdings, reign, selection, tool } from '../../../state/stronghold';
import { content } from '../../content';
import { Tile } from '../../parts/icon';
import { TipButton } from '../../parts/tooltip';
import { say, sayNumber } from '../../text';
import { isPocket } from '../frame/screen';
import { coached } from '../guide/progress';
import { QUARTERS, quarterOf, usualPrice } from './facts';
import { Plan } from './plan';

export function Palette() {
  const { buildings } = content();
  const offers = (reign.value?.prices ?? []).flatMap(({ building: id, gold }) => {
    const building = buildings[id];
    return building ? [{ building, gold }] : [];
  });
  return (
    <div class="hold-palette">
      {QUARTERS.map((quarter) => (
        <fieldset key={quarter} disabled={Boolean(reign.value?.ending)} {...coached(quarter)}>
          <legend>{say(`hold-quarter-${quarter}`)}</legend>
          {offers
            .filter(({ building }) => quarterOf(building) === quarter)
            .map((offer) => (
              <Offer key={offer.building.id} {...offer} />
            ))}
        </fieldset>
      ))}
    </div>
  );
}

function Offer({ building, gold }: { building: Building; gold: number }) {
  const { id, emblem } = building;
  const name = say(`building-${id}`);
  const held = tool.value;
  const isHeld = held !== null && 'build' in held && held.build === id;
  const isShort = gold > (reign.value?.treasury ?? 0);
  const usual = usualPrice(content(), building, gold, holdings.value);
  const change = usual && Math.round((gold / usual - 1) * 100);
  const take = () => {
    playCue('click');
    selection.value = null;
    tool.value = isHeld ? null : { build: id };
  };
  const props = {
    class: isShort ? 'hold-offer short' : 'hold-offer',
    'aria-label': say(isShort ? 'hold-offer.short' : 'hold-offer', { name, gold }),
    'aria-pressed': isHeld,
    onClick: take,
  };
  const face = (
    <>
      <Tile emblem={emblem}>
        {change && (
          <span class={change < 0 ? 'badge cheaper' : 'badge dearer'}>
            {change < 0 ? '−' : '+'}
            {say('figure-percent', { value: Math.abs(change) })}
          </span>
        )}
      </Tile>
      {isPocket.value && <span class="hold-offer-name">{name}</span>}
      <b>{sayNumber(gold)}</b>
    </>
  );
  if (isPocket.value)
    return (
      <button type="button" {...props}>
        {face}
      </button>
    );
  const card = !isHeld && (
    <div class="hold-card card panel">
      <Plan building={building} />
    </div>
  );
  return (
    <TipButton {...props} tip={card}>
      {face}
    </TipButton>
  );
}
