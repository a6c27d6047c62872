// A standing bounty in two lines. A press selects it, and goes there.

import type { BountyView } from '../../../generated/BountyView';
import { adventurers, lookAt, reign, selection } from '../../../state/stronghold';
import { Gold } from '../../parts/gold';
import { Tile } from '../../parts/icon';
import { say } from '../../text';
import { sayTarget } from './sites';
import { kindOf, TASK_EMBLEMS } from './tasks';
import './bounties.css';

function sayTakers({ takers }: BountyView): string {
  if (takers.length === 0 && reign.value?.pace === 0) return say('bounty-takers.paused');
  const names = adventurers.value.filter(({ unit }) => takers.includes(unit)).map(({ name }) => name);
  const [first = '', second = ''] = names;
  return say('bounty-takers', { count: names.length, first, second, others: names.length - 1 });
}

export function BountyEntry({ view }: { view: BountyView }) {
  const { bounty, task, at, gold, takers, served } = view;
  const kind = kindOf(task);
  const choose = () => {
    selection.value = { bounty };
    lookAt(at);
  };
  const isChosen =
    selection.value !== null && 'bounty' in selection.value && selection.value.bounty === bounty;
  return (
    <button type="button" class="bounty-entry well" aria-current={isChosen} onClick={choose}>
      <Tile emblem={TASK_EMBLEMS[kind]} />
      <span class="clipped">
        <span class="unseen">{say(`bounty-${kind}`)}: </span>
        {sayTarget(view)}
      </span>
      <Gold amount={gold} />
      <small class={takers.length > 0 ? 'good clipped' : 'muted clipped'}>{sayTakers(view)}</small>
      {served > 0 && <span class="share-bar" style={{ '--share': served }} />}
    </button>
  );
}
