// A selected building: how it stands, what it does, and what its ruler can order.

import { useState } from 'preact/hooks';
import type { Building } from '../../../generated/Building';
import type { Holding } from '../../../generated/Holding';
import { askStronghold, reign } from '../../../state/stronghold';
import { content } from '../../content';
import { Confirmation } from '../../parts/confirmation';
import { onFirstClick } from '../../parts/first-click';
import { Gold } from '../../parts/gold';
import { Icon, Tile } from '../../parts/icon';
import { Meter } from '../../parts/meter';
import { say, sayNumber } from '../../text';
import { QuickBounty } from '../bounties/quick';
import { useSummary } from '../frame/summary';
import { HOLD_GLYPHS } from '../glyphs';
import { type Fact, prospectsOf, quarterOf, rankOf } from './facts';
import { Facts } from './plan';

export function HoldingSheet({ holding }: { holding: Holding }) {
  const { unit, works, rank } = holding;
  const summary = useSummary(unit);
  const building = content().buildings[holding.building];
  if (!building || !reign.value) return null;
  const isOwn = quarterOf(building) !== undefined;
  const isLair = building.purpose.kind === 'lair';
  const facts = prospectsOf(content(), building, rank, reign.value.tax);
  return (
    <>
      <div class="hold-heading">
        <Tile emblem={building.emblem} />
        <h2>{say(`building-${building.id}`)}</h2>
        <p class="row role">
          {isOwn && say('hold-rank', { rank, ranks: building.ranks.length })}
          {isLair && summary && say('hold-lair', { level: summary.level })}
          {holding.under_attack && <b class="bad">{say('hold-under-attack')}</b>}
        </p>
      </div>
      {summary && (isOwn || isLair) && (
        <Meter
          kind={isOwn ? 'health' : 'hostile'}
          label={say('stat-health')}
          value={summary.vitals.health}
          max={summary.vitals.max_health}
        />
      )}
      {works && <Progress holding={holding} />}
      {isOwn && !reign.value.ending && <Orders holding={holding} building={building} />}
      {isLair && <QuickBounty unit={unit} />}
      <p class="prose">{say(`building-${building.id}.about`)}</p>
      {facts.some(({ next }) => next) && (
        <p class="hold-facts-key muted">{say('hold-next-rank', { rank: rank + 1 })}</p>
      )}
      <Facts facts={[...(isOwn ? stockOf(holding, building) : []), ...facts]} />
      {isOwn && !reign.value.ending && building.id !== content().stronghold.seat && (
        <Demolition holding={holding} />
      )}
    </>
  );
}

function stockOf({ rank, residents, till }: Holding, building: Building): Fact[] {
  if (rank === 0) return [];
  const { beds = 0, yields = 0 } = rankOf(building, rank) ?? {};
  return [
    ...(beds > 0 ? [{ label: say('hold-fact-residents'), value: sayNumber(residents) }] : []),
    ...(yields > 0 || till > 0 || building.sells
      ? [{ label: say('hold-fact-till'), value: sayNumber(till) }]
      : []),
  ];
}

export function sayWorks({ works, rank }: Holding): string {
  const rising = rank === 0 ? 'founding' : 'upgrade';
  return say('hold-works', {
    work: works?.repair ? 'repair' : rising,
    percent: Math.floor((works?.done ?? 0) * 100),
  });
}

function Progress({ holding }: { holding: Holding }) {
  const done = Math.floor((holding.works?.done ?? 0) * 100);
  return (
    <Meter
      kind="experience"
      label={say('hold-works.label')}
      value={done}
      max={100}
      figures={sayWorks(holding)}
    />
  );
}

function Orders({ holding, building }: { holding: Holding; building: Building }) {
  const { unit, upgrade, repair, needs_seat: needsSeat, works, rank } = holding;
  if (works) return null;
  return (
    <>
      {repair !== null && (
        <Order
          icon={HOLD_GLYPHS.repair}
          words={say('hold-repair')}
          gold={repair}
          onClick={() => askStronghold({ repair: { unit } })}
        />
      )}
      {upgrade !== null && (
        <Order
          icon={HOLD_GLYPHS.upgrade}
          words={say('hold-upgrade', { seconds: building.ranks[rank]?.work ?? 0 })}
          gold={upgrade}
          isBarred={needsSeat}
          onClick={() => askStronghold({ upgrade: { unit } })}
        />
      )}
      {needsSeat && rank < building.ranks.length && <p class="bad">{say('refusal-needs-seat')}</p>}
    </>
  );
}

interface OrderProps {
  icon: string;
  words: string;
  gold: number;
  isBarred?: boolean;
  onClick: () => void;
}

/** One that cannot be given can still be pressed, and the server says why not. */
function Order({ icon, words, gold, isBarred, onClick }: OrderProps) {
  const isShort = gold > (reign.value?.treasury ?? 0);
  return (
    <button
      type="button"
      class={isShort ? 'button hold-order short' : 'button hold-order'}
      aria-disabled={isBarred || isShort}
      onClick={onFirstClick(onClick)}
    >
      <Icon id={icon} />
      <span class="grow clipped">{words}</span>
      <Gold amount={gold} />
    </button>
  );
}

function Demolition({ holding: { unit } }: { holding: Holding }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <div class="row wrapping hold-demolition">
      {isAsking ? (
        <Confirmation
          question={say('hold-demolish.question')}
          action={say('hold-demolish')}
          onConfirm={() => askStronghold({ demolish: { unit } })}
          onCancel={() => setAsking(false)}
        />
      ) : (
        <button type="button" class="button" onClick={() => setAsking(true)}>
          <Icon id={HOLD_GLYPHS.demolish} />
          {say('hold-demolish')}
        </button>
      )}
    </div>
  );
}
