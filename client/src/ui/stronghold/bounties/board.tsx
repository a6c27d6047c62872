// The bounty board: the three tools and their gold, and the bounties that stand.

import { signal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { reign, tool } from '../../../state/stronghold';
import { content } from '../../content';
import { GLYPHS, Icon, Tile } from '../../parts/icon';
import { Option } from '../../parts/option';
import { say, sayNumber } from '../../text';
import { BountyEntry } from './entry';
import { SitePicker } from './picker';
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
function toggleBountyTool(kind: TaskKind): void {
  tool.value = kindInHand() === kind ? null : { bounty: kind, gold: stakedGold() };
}

export function BountyBoard() {
  const held = kindInHand();
  const pressed = useRef<HTMLButtonElement>(null);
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
            ref={(button) => {
              if (button && kind === held) pressed.current = button;
            }}
            onClick={() => toggleBountyTool(kind)}
          >
            <Tile emblem={TASK_EMBLEMS[kind]} />
            {say(`bounty-${kind}`)}
          </button>
        ))}
      </div>
      {held && (
        <div class="bounty-aim stack well">
          <p class="hint">{say(`bounty-${held}.aim`)}</p>
          <SitePicker key={held} kind={held} gold={stakedGold()} onOffer={() => pressed.current?.focus()} />
        </div>
      )}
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
