// The band across the top: the Castle, the kingdom's figures, the pace and the doors.

import type { ComponentChildren } from 'preact';
import type { Reign } from '../../../generated/Reign';
import { TICKS_PER_SECOND } from '../../../state/live';
import { adventurers, crown, holdings, reignSeconds, visitSeat } from '../../../state/stronghold';
import { world } from '../../../state/world';
import { content } from '../../content';
import { keyLabel } from '../../key-label';
import { Health } from '../../parts/health';
import { GLYPHS, Icon, Tile } from '../../parts/icon';
import { TipButton } from '../../parts/tooltip';
import { say, sayNumber } from '../../text';
import { percent } from '../../tips/figures';
import { HOLD_GLYPHS } from '../glyphs';
import { Doors } from './doors';
import { Pace } from './pace';
import { useSummary } from './summary';

export function Bar({ reign }: { reign: Reign }) {
  return (
    <header class="hold-bar">
      <Seat kingdom={reign.kingdom} />
      <Figures reign={reign} />
      <Pace pace={reign.pace} hasEnded={reign.ending !== null} />
      <Doors />
    </header>
  );
}

function Seat({ kingdom }: { kingdom: string }) {
  const { stronghold, buildings } = content();
  const key = world.welcome?.you;
  const vitals = useSummary(key)?.vitals;
  const isBesieged = holdings.value.some(({ unit, under_attack }) => unit === key && under_attack);
  const title = say(`building-${stronghold.seat}`);
  return (
    <div class={isBesieged ? 'hold-seat besieged' : 'hold-seat'}>
      <TipButton aria-label={title} tip={`${title} (${keyLabel('seat')})`} onClick={visitSeat}>
        <Tile round emblem={buildings[stronghold.seat]?.emblem} />
      </TipButton>
      <h1 class="clipped">{say(`kingdom-${kingdom}`)}</h1>
      {vitals && <Health vitals={vitals} />}
    </div>
  );
}

export const GAUGES = ['treasury', 'income', 'tax', 'adventurers', 'lairs', 'monsters', 'tithe'] as const;

function Figures({ reign }: { reign: Reign }) {
  const { taxes } = content().stronghold;
  const { tithe = 0, tithe_cap: cap = 0 } = crown.value ?? {};
  const left = Math.ceil(reign.taxes_at / TICKS_PER_SECOND) - reignSeconds.value;
  const seconds = Math.max(0, Math.min(taxes.every, left));
  return (
    <div class="hold-figures panel">
      <Gauge name="treasury">{sayNumber(reign.treasury)}</Gauge>
      <Gauge name="income" seconds={seconds} share={1 - seconds / taxes.every}>
        <span key={reign.taxes_at} class="hold-collected">
          +{sayNumber(reign.income)}
        </span>
      </Gauge>
      <Gauge name="tax" isUnusual={percent(reign.tax) !== percent(taxes.rate)}>
        {say('figure-percent', { value: percent(reign.tax) })}
      </Gauge>
      <Gauge name="adventurers">{adventurers.value.length}</Gauge>
      <Gauge name="lairs">{reign.lairs}</Gauge>
      <Gauge name="monsters">{say('hud-level-short', { level: reign.monster_level })}</Gauge>
      <Gauge name="tithe" share={cap > 0 ? tithe / cap : 0}>
        {sayNumber(tithe)}
        <small>/{sayNumber(cap)}</small>
      </Gauge>
    </div>
  );
}

interface GaugeProps {
  name: (typeof GAUGES)[number];
  seconds?: number;
  /** How full the line beneath it is. */
  share?: number;
  isUnusual?: boolean;
  children: ComponentChildren;
}

function Gauge({ name, seconds = 0, share, isUnusual, children }: GaugeProps) {
  const { every } = content().stronghold.taxes;
  return (
    <TipButton
      class={`hold-gauge of-${name}`}
      data-unusual={isUnusual || undefined}
      tip={say(`hold-gauge-${name}.about`, { every })}
    >
      <Icon id={name === 'treasury' ? GLYPHS.gold : HOLD_GLYPHS[name]} />
      <span class="hold-caption">{say(`hold-gauge-${name}`, { seconds })}</span>
      <b>{children}</b>
      {share !== undefined && <i style={{ '--share': share }} />}
    </TipButton>
  );
}
