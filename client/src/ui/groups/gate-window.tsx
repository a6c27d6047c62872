// The card at a dungeon's gate: what lies inside, and whom to take.

import { useLayoutEffect, useState } from 'preact/hooks';
import type { Dungeon } from '../../generated/Dungeon';
import { commands } from '../../state/commands';
import { belongings } from '../../state/game';
import { heroLevel } from '../../state/goals';
import { gateInReach } from '../../state/groups/dungeons';
import { members, PARTY_SIZE } from '../../state/party';
import { closeWindow, openWindow, partyPage } from '../../state/windows';
import { content } from '../content';
import { Window } from '../parts/window';
import { say, sayIfAny } from '../text';
import { percent } from '../tips/figures';
import { Portrait } from '../windows/bestiary/portrait';

const MINUTE = 60;

/** It closes as the hero walks off, or goes in. */
export function GateWindow() {
  const gate = gateInReach.value;
  useLayoutEffect(() => {
    if (!gate) closeWindow('gate');
  }, [gate]);
  return gate ? <Card dungeon={gate.dungeon} /> : null;
}

function openFinder(): void {
  partyPage.value = 'finder';
  openWindow('party');
}

function Card({ dungeon: { id, level, rooms, emblem } }: { dungeon: Dungeon }) {
  const { bosses, ladder } = content();
  const { levels_below, hired_reward, lockout } = ladder.groups;
  const [brings, setBrings] = useState(false);
  const boss = bosses[rooms.at(-1)?.boss ?? ''];
  const hired = belongings.value?.mercenaries ?? 0;
  const canHire = hired > 0 && members.value.length < PARTY_SIZE;
  const isTooLow = heroLevel.value < level - levels_below;
  const enter = () => commands.ask({ delve: { dungeon: id, mercenaries: brings && canHire } });
  return (
    <Window
      name="gate"
      title={say(`dungeon-${id}`)}
      aside={<span class="role">{say('hud-level', { level })}</span>}
    >
      <div class="row well gate-keeper" style={{ '--colour': emblem.colour }}>
        {boss && <Portrait body={boss.body} size="large" />}
        <div class="grow stack">
          {boss && <h3>{say(`boss-${boss.id}`)}</h3>}
          <p class="prose">{sayIfAny(`dungeon-${id}.about`)}</p>
          <p class="muted">
            {say('gate-about', { rooms: rooms.length, size: PARTY_SIZE, minutes: lockout / MINUTE })}
          </p>
        </div>
      </div>
      <label class="row well switch">
        <input
          type="checkbox"
          checked={brings && canHire}
          disabled={!canHire}
          onChange={() => setBrings(!brings)}
        />
        <span class="grow">
          {say('gate-hire')}
          <small class="muted">
            {hired > 0
              ? say('gate-hire.about', { count: hired, percent: percent(hired_reward) })
              : say('gate-hire.none')}
          </small>
        </span>
      </label>
      {isTooLow && <p class="objection">{say('gate-too-low', { level: level - levels_below })}</p>}
      <div class="row">
        <button type="button" class="button primary grow" aria-disabled={isTooLow} onClick={enter}>
          {say('gate-enter')}
        </button>
        <button type="button" class="button grow" onClick={openFinder}>
          {say('finder-title')}
        </button>
      </div>
    </Window>
  );
}
