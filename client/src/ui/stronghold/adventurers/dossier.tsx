// The selected adventurer: who they are, what is on their mind, and all their figures.

import { useLayoutEffect, useState } from 'preact/hooks';
import type { Adventurer } from '../../../generated/Adventurer';
import type { Dossier } from '../../../generated/Dossier';
import type { Stat } from '../../../generated/Stat';
import { adventurers, askStronghold, dossier, follow, inStronghold } from '../../../state/stronghold';
import { world } from '../../../state/world';
import { content } from '../../content';
import { useEveryFrame } from '../../every-frame';
import { Statuses } from '../../hud/statuses';
import { Gold } from '../../parts/gold';
import { Health } from '../../parts/health';
import { GLYPHS, Icon, Tile } from '../../parts/icon';
import { Meter } from '../../parts/meter';
import { say, sayNumber } from '../../text';
import { percent, sayStat } from '../../tips/figures';
import { QuickBounty } from '../bounties/quick';
import { Choices } from './choices';
import { COMMODITY_GLYPHS } from './glyphs';
import { Release } from './release';
import './dossier.css';

const SHOWN_STATS: readonly Stat[] = [
  'attack',
  'health',
  'defence',
  'speed',
  'critical',
  'haste',
  'lifesteal',
];

function inspect(unit: number | null): void {
  if (inStronghold.peek()) askStronghold({ inspect: { unit } });
}

export function AdventurerSheet({ unit }: { unit: number }) {
  useLayoutEffect(() => {
    inspect(unit);
    return () => inspect(null);
  }, [unit]);
  const one = adventurers.value.find((each) => each.unit === unit);
  if (!one) return null;
  const file = dossier.value?.unit === unit ? dossier.value : null;
  const isSuspect = file?.choices[0]?.motive === 'secret';
  return (
    <section key={unit} class="court-sheet adventurer-sheet" aria-label={one.name}>
      <Heading one={one} />
      <Condition unit={unit} />
      {file && (
        <>
          <Meter
            kind="experience"
            label={say('hud-experience')}
            value={file.needed > 0 ? file.experience : 1}
            max={file.needed || 1}
            figures={
              file.needed > 0
                ? say('hud-experience-reading', { value: file.experience, max: file.needed })
                : say('adventurer-top-level')
            }
          />
          <Choices unit={unit} choices={file.choices} />
          {isSuspect && <p class="hint">{say('adventurer-suspect')}</p>}
          {isSuspect && <QuickBounty unit={unit} />}
          {!isSuspect && one.veteran && <Release one={one} />}
          <Particulars one={one} file={file} />
          {!isSuspect && !one.veteran && <Release one={one} />}
        </>
      )}
    </section>
  );
}

function Heading({ one }: { one: Adventurer }) {
  return (
    <header class="row">
      <button
        type="button"
        class="adventurer-face"
        aria-label={say('adventurer-follow')}
        onClick={() => follow(one.unit)}
      >
        <Tile round emblem={content().classes[one.class]?.emblem} />
        <Icon id={GLYPHS.locate} />
      </button>
      <div class="grow">
        <h2 class="clipped">{one.name}</h2>
        <p class="role">
          {say('adventurer-calling', { class: say(`class-${one.class}`), level: one.level })}
          {one.veteran && ` · ${say('adventurer-veteran')}`}
        </p>
      </div>
    </header>
  );
}

function Condition({ unit }: { unit: number }) {
  const [summary, setSummary] = useState(world.units.get(unit)?.summary);
  useEveryFrame(() => setSummary(world.units.get(unit)?.summary));
  if (!summary) return null;
  return (
    <>
      <Health vitals={summary.vitals} />
      {summary.bearing.statuses.length > 0 && <Statuses active={summary.bearing.statuses} />}
    </>
  );
}

function Particulars({ one: { temperament }, file }: { one: Adventurer; file: Dossier }) {
  const fleesBelow = content().temperaments[temperament]?.flees_below ?? 0;
  const stats = SHOWN_STATS.flatMap((shown) =>
    file.stats.filter(({ stat, value }) => stat === shown && value > 0),
  );
  return (
    <>
      <p class="adventurer-temperament">
        <strong>{say(`temperament-${temperament}`)}.</strong> {say(`temperament-${temperament}.about`)}{' '}
        {say('adventurer-flees', { percent: percent(fleesBelow) })}
      </p>
      <dl class="adventurer-figures">
        <div>
          <dt>{say('adventurer-purse')}</dt>
          <dd>
            <Gold amount={file.gold} />
          </dd>
        </div>
        <div>
          <dt>{say('adventurer-kills')}</dt>
          <dd>{sayNumber(file.kills)}</dd>
        </div>
        {stats.map(({ stat, value }) => (
          <div key={stat}>
            <dt class="clipped">{say(`stat-${stat}`)}</dt>
            <dd>{sayStat(stat, value)}</dd>
          </div>
        ))}
      </dl>
      <h3 class="ruled">{say('adventurer-gifts')}</h3>
      <dl class="adventurer-figures">
        {file.gifts.map(({ stat, value }) => (
          <div key={stat}>
            <dt class="clipped">{say(`stat-${stat}`)}</dt>
            <dd>{sayNumber(value)}</dd>
          </div>
        ))}
      </dl>
      <h3 class="ruled">{say('adventurer-ranks')}</h3>
      <dl class="adventurer-figures">
        {content().stronghold.commodities.map(({ commodity }) => {
          const rank = file.ranks.find((each) => each.commodity === commodity)?.rank ?? 0;
          return (
            <div key={commodity} class={rank > 0 ? undefined : 'lacking'}>
              <dt class="row">
                <Icon id={COMMODITY_GLYPHS[commodity]} />
                <span class="clipped">{say(`commodity-${commodity}`)}</span>
              </dt>
              <dd>{rank}</dd>
            </div>
          );
        })}
      </dl>
    </>
  );
}
