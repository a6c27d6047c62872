// How a reign ended, and its figures.

import type { ReignEnding } from '../../../generated/ReignEnding';
import { reignSeconds } from '../../../state/stronghold';
import { minutesAndSeconds } from '../../parts/countdown';
import { GLYPHS, Tile } from '../../parts/icon';
import { say, sayNumber } from '../../text';

export const TALLIES = ['razed', 'slain', 'recruited', 'fallen', 'taxes'] as const;

const VICTORY = { icon: GLYPHS.leader, colour: '#d09a28' };
const DEFEAT = { icon: GLYPHS.death, colour: '#8a2030' };

export function Ending({ ending, kingdom }: { ending: ReignEnding; kingdom: string }) {
  const args = { kingdom: say(`kingdom-${kingdom}`) };
  return (
    <div class="hold-ending">
      <Tile round emblem={ending.won ? VICTORY : DEFEAT} />
      <h2 id="hold-maps-title">{ending.won ? say('hold-won') : say('hold-lost')}</h2>
      <p class="prose">{ending.won ? say('hold-won.about', args) : say('hold-lost.about', args)}</p>
      <dl>
        <div class="well">
          <dt class="muted">{say('hold-tally-time')}</dt>
          <dd>{minutesAndSeconds(reignSeconds.value)}</dd>
        </div>
        {TALLIES.map((tally) => (
          <div key={tally} class="well">
            <dt class="muted">{say(`hold-tally-${tally}`)}</dt>
            <dd>{sayNumber(ending[tally])}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
