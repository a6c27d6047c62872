// The companions: those tamed, to call or send away, those still to tame, and how it is done.

import { useMemo } from 'preact/hooks';
import { commands } from '../../state/commands';
import { belongings } from '../../state/game';
import { openBestiaryAt } from '../../state/windows';
import { content } from '../content';
import { Window } from '../parts/window';
import { say } from '../text';
import { percent } from '../tips/figures';
import { sayRumour } from './bestiary/creature-page';
import { acquaintanceWith, type Entry, entriesOf } from './bestiary/entries';
import { sayTimes } from './bestiary/hours';
import { Portrait } from './bestiary/portrait';
import { VerbChip } from './bestiary/verb-chip';

export function CompanionsWindow() {
  const tameable = useMemo(() => entriesOf(content()).filter(({ creature }) => creature.tameable), []);
  const isTamed = ({ creature }: Entry) => belongings.value?.tamed.includes(creature.id);
  const tamed = tameable.filter(isTamed);
  const wild = tameable.filter((entry) => !isTamed(entry));
  const { share, worn_down } = content().ladder.companions;
  const count = say('companions-count', { tamed: tamed.length, all: tameable.length });
  return (
    <Window name="companions" aside={<span class="muted">{count}</span>}>
      <div class="scrolling stack">
        {tamed.length > 0 && <h3 class="ruled">{say('companions-tamed')}</h3>}
        <ul class="entries stack">
          {tamed.map((entry) => (
            <Friend key={entry.creature.id} entry={entry} />
          ))}
        </ul>
        <h3 class="ruled">{say('companions-how')}</h3>
        <p class="prose">{say('companions-taming', { health: percent(worn_down) })}</p>
        <div class="row wrapping">
          <VerbChip verb="bait" />
          <VerbChip verb="tame" />
        </div>
        <p class="hint">{say('companions-strength', { share: percent(share) })}</p>
        {wild.length > 0 && <h3 class="ruled">{say('companions-wild')}</h3>}
        <ul class="entries stack">
          {wild.map((entry) => (
            <Stray key={entry.creature.id} entry={entry} />
          ))}
        </ul>
      </div>
    </Window>
  );
}

function Friend({ entry: { creature } }: { entry: Entry }) {
  const name = say(`creature-${creature.id}`);
  const follows = belongings.value?.companion === creature.id;
  const action = follows ? say('companions-dismiss') : say('companions-call');
  return (
    <li class={follows ? 'entry row well kennel follows' : 'entry row well kennel'}>
      <Portrait body={creature.body} size="small" />
      <div class="grow">
        <h3>{name}</h3>
        <p class={follows ? 'good' : 'muted'}>
          {follows ? say('companions-following') : say('companions-resting')}
        </p>
      </div>
      <button
        type="button"
        class={follows ? 'button' : 'button primary'}
        aria-label={`${action}: ${name}`}
        onClick={() => commands.ask({ call_companion: { creature: follows ? null : creature.id } })}
      >
        {action}
      </button>
    </li>
  );
}

function Stray({ entry: { creature } }: { entry: Entry }) {
  const { id, body, habitats, when } = creature;
  const { met } = acquaintanceWith(id, belongings.value);
  const name = met ? say(`creature-${id}`) : say('bestiary-unmet');
  return (
    <li class="entry row well kennel">
      <Portrait body={body} size="small" unknown={!met} />
      <div class="grow">
        <h3>{name}</h3>
        <p class="muted">
          {met ? `${say(`place-${habitats[0]?.place}`)}, ${sayTimes(when)}.` : sayRumour(creature)}
        </p>
      </div>
      <button
        type="button"
        class="button"
        aria-label={`${say('companions-look-up')}: ${name}`}
        onClick={() => openBestiaryAt(`creature-${id}`)}
      >
        {say('companions-look-up')}
      </button>
    </li>
  );
}
