// The player's karma, what it costs them, and the ways to work it off.

import type { Renown } from '../../../generated/Renown';
import { heroLevel } from '../../../state/goals';
import { content } from '../../content';
import { GLYPHS, Tile } from '../../parts/icon';
import { say } from '../../text';
import { percent } from '../../tips/figures';

export const RECORDS = { clean: '#3f7d3a', stained: '#b07a20', red: '#b01c2c' };

export function Karma({ renown: { karma, red } }: { renown: Renown }) {
  const { law } = content().ladder.society;
  const record = red ? 'red' : karma < 0 ? 'stained' : 'clean';
  return (
    <section class={`karma row well ${record}`} aria-label={say('standing-karma')}>
      <Tile round emblem={{ icon: red ? GLYPHS.outlaw : GLYPHS.karma, colour: RECORDS[record] }} />
      <div class="grow">
        <h3>
          {say(`record-${record}`)} <small>{say('standing-karma.reading', { karma })}</small>
        </h3>
        <p class="muted">
          {say(`record-${record}.about`, { red: law.red, surcharge: percent(law.surcharge) })}
        </p>
      </div>
      {karma < 0 && <Amends />}
    </section>
  );
}

function Amends() {
  const { npcs, ladder } = content();
  const { hunting, alms, alms_gold, arrest, fine } = ladder.society.law;
  const confessor = Object.values(npcs).find(({ absolves }) => absolves);
  const level = heroLevel.value;
  return (
    <ul class="amends" aria-label={say('standing-amends')}>
      <li>
        <b class="good">+{hunting}</b> {say('standing-amends.hunting')}
      </li>
      {confessor && (
        <li>
          <b class="good">+{alms}</b>{' '}
          {say('standing-amends.alms', {
            gold: alms_gold * level,
            name: say(`npc-${confessor.id}`),
            place: say(`place-${confessor.place}`),
          })}
        </li>
      )}
      <li>
        <b class="good">+{arrest}</b> {say('standing-amends.arrest', { gold: fine * level })}
      </li>
    </ul>
  );
}
