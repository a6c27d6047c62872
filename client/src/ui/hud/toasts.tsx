// Short news: what the hero has gained, and why something was refused.

import { Fragment } from 'preact';
import { gains, refusals } from '../../state/feeds';
import { content } from '../content';
import { GOLD_EMBLEM } from '../parts/gold';
import { Tile } from '../parts/icon';
import { sayStack, tinted } from '../parts/item-tile';
import { say, sayNotice } from '../text';

export function Toasts() {
  return (
    <div class="toasts" role="log" aria-label={say('hud-gains')}>
      {gains.entries.value.map(({ id, value: { gold, items } }) => (
        <Fragment key={id}>
          {gold > 0 && (
            <p class="row">
              +{say('gold-amount', { amount: gold })}
              <Tile emblem={GOLD_EMBLEM} />
            </p>
          )}
          {items.map((item) => (
            <p key={item} class="row" style={tinted(item.tier)}>
              <span class="clipped">{sayStack(item)}</span>
              <Tile emblem={content().items[item.item]?.emblem} />
            </p>
          ))}
        </Fragment>
      ))}
    </div>
  );
}

export function Refusal() {
  return (
    <div class="refusal" role="alert">
      {refusals.entries.value.map(({ id, value }) => (
        <p key={id}>{sayNotice(value)}</p>
      ))}
    </div>
  );
}
