// Every building that the ruler knows of, their own first.

import type { Holding } from '../../../generated/Holding';
import { holdings, selection, visitHolding } from '../../../state/stronghold';
import { content } from '../../content';
import { Tile } from '../../parts/icon';
import { say } from '../../text';
import { quarterOf } from './facts';
import { sayWorks } from './holding-sheet';

function isOwn({ building: id }: Holding): boolean {
  const building = content().buildings[id];
  return building !== undefined && quarterOf(building) !== undefined;
}

export function HoldingList() {
  const found = holdings.value.filter((each) => !isOwn(each));
  return (
    <div class="scrolling stack">
      <List listed={holdings.value.filter(isOwn)} />
      <h2 class="ruled">{say('hold-found')}</h2>
      {found.length > 0 ? <List listed={found} /> : <p class="muted centred">{say('hold-found.none')}</p>}
    </div>
  );
}

function List({ listed }: { listed: Holding[] }) {
  const chosen = selection.value;
  return (
    <ul class="hold-holdings">
      {listed.map((holding) => (
        <li key={holding.unit}>
          <button
            type="button"
            class="row"
            aria-current={chosen !== null && 'unit' in chosen && chosen.unit === holding.unit}
            onClick={() => visitHolding(holding)}
          >
            <Tile emblem={content().buildings[holding.building]?.emblem} />
            <span class="grow clipped">{say(`building-${holding.building}`)}</span>
            <State holding={holding} />
          </button>
        </li>
      ))}
    </ul>
  );
}

function State({ holding }: { holding: Holding }) {
  if (holding.under_attack) return <small class="bad">{say('hold-under-attack')}</small>;
  if (holding.works) return <small class="role">{sayWorks(holding)}</small>;
  if (holding.repair !== null) return <small class="bad">{say('hold-damaged')}</small>;
  return isOwn(holding) && <small class="muted">{say('hold-rank.short', { rank: holding.rank })}</small>;
}
