// The bounty board: the three tools and their gold, and the bounties that stand.

import { signal } from '@preact/signals';
import { useRef, useState } from 'preact/hooks';
import { askStronghold, lookAt, reign, tool } from '../../../state/stronghold';
import { content } from '../../content';
import { GLYPHS, Icon, Tile } from '../../parts/icon';
import { Option } from '../../parts/option';
import { say, sayNumber } from '../../text';
import { BountyEntry } from './entry';
import { type Site, sitesFor } from './sites';
import { stakesOf, TASK_EMBLEMS, TASK_KINDS, type TaskKind } from './tasks';

/** Which of the sums was last chosen. */
const stake = signal(1);

function stakedGold(): number {
  return stakesOf(content().stronghold.bounties)[stake.value] ?? 0;
}

function kindInHand(): TaskKind | null {
  return tool.value && 'bounty' in tool.value ? tool.value.bounty : null;
}

/** Takes up a bounty's flag with the gold last chosen, or puts it down if it is in hand. */
export function toggleBountyTool(kind: TaskKind): void {
  tool.value = kindInHand() === kind ? null : { bounty: kind, gold: stakedGold() };
}

export function BountyBoard() {
  const held = kindInHand();
  const bounties = reign.value?.bounties ?? [];
  const { most } = content().stronghold.bounties;
  return (
    <div class="bounty-board">
      <GoldChoice />
      <div class="bounty-tools">
        {TASK_KINDS.map((kind) => (
          <button
            key={kind}
            type="button"
            class="button"
            aria-pressed={kind === held}
            onClick={() => toggleBountyTool(kind)}
          >
            <Tile emblem={TASK_EMBLEMS[kind]} />
            {say(`bounty-${kind}`)}
          </button>
        ))}
      </div>
      {held && <SitePicker key={held} kind={held} />}
      <h3 class="ruled">{say('bounty-standing', { count: bounties.length, most })}</h3>
      {bounties.length === 0 && <p class="muted centred court-nothing">{say('bounty-standing.none')}</p>}
      <ul class="bounty-list">
        {bounties.map((view) => (
          <li key={view.bounty}>
            <BountyEntry view={view} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function GoldChoice() {
  const treasury = reign.value?.treasury ?? 0;
  const choose = (place: number) => {
    stake.value = place;
    const held = kindInHand();
    if (held) tool.value = { bounty: held, gold: stakedGold() };
  };
  return (
    <fieldset class="bounty-gold choices" aria-label={say('bounty-gold')}>
      <Icon id={GLYPHS.gold} />
      {stakesOf(content().stronghold.bounties).map((amount, place) => (
        <Option
          key={amount}
          group="bounty-gold"
          class={amount > treasury ? 'bad' : ''}
          label={say('gold-amount', { amount })}
          chosen={place === stake.value}
          onChoose={() => choose(place)}
        >
          {sayNumber(amount)}
        </Option>
      ))}
    </fieldset>
  );
}

function SitePicker({ kind }: { kind: TaskKind }) {
  const [id, setId] = useState<string | null>(null);
  const [isReading, setReading] = useState(false);
  const listed = useRef<Site[]>([]);
  // Monsters move, and the list must not shift while it is being read.
  if (!isReading) listed.current = sitesFor(kind);
  const sites = listed.current;
  // A chosen foe that has gone is never swapped for another.
  const site = id === null ? sites.at(0) : sites.find((each) => each.id === id);
  const gold = stakedGold();
  const choose = (chosen: string) => {
    setId(chosen);
    const at = sites.find((each) => each.id === chosen)?.at;
    if (at) lookAt(at);
  };
  const offer = () => {
    if (!site) return;
    askStronghold({ offer: { task: site.task, gold } });
    lookAt(site.at);
  };
  if (sites.length === 0) return <p class="hint well">{say('bounty-no-foes')}</p>;
  return (
    <div class="bounty-picker stack well">
      <p class="hint">{say(`bounty-${kind}.aim`)}</p>
      <div class="row">
        <select
          class="field grow"
          aria-label={say('bounty-target')}
          value={site?.id ?? ''}
          onFocus={() => setReading(true)}
          onBlur={() => setReading(false)}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          {sites.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <button
          type="button"
          class="button primary"
          aria-label={say('bounty-offer.gold', { gold })}
          aria-disabled={!site}
          onClick={offer}
        >
          {say('bounty-offer')}
        </button>
      </div>
    </div>
  );
}
