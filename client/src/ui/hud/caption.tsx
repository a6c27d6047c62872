// Names the move to dodge, an alarm, or what is heard and not seen. It hangs under the target's bar, clear of the fight.

import { alarms, noises } from '../../state/noises';
import { type Threat, threats } from '../../state/threats';
import { actionOf } from '../../state/verbs';
import { keyLabel } from '../key-label';
import { say } from '../text';

function Warning({ threat: { skill, counter } }: { threat: Threat }) {
  const move = { skill: say(`skill-${skill}`) };
  if (!counter) return <p class="caption">{say('hud-warning', move)}</p>;
  return (
    <p class="caption">
      <kbd>{keyLabel(actionOf(counter))}</kbd> {say(`counter-${counter}`, move)}
    </p>
  );
}

export function Caption() {
  const threat = threats.value.at(-1);
  const noise = noises.entries.value.at(-1)?.value;
  const alarm = alarms.entries.value.at(-1)?.value;
  return (
    <div class="captions" role="status">
      {threat && <Warning threat={threat} />}
      {!threat && alarm && (
        <p class="caption">{say(`alarm-${alarm.side}`, { name: say(`npc-${alarm.npc}`) })}</p>
      )}
      {!threat && !alarm && noise && (
        <p class="caption noise">
          {say(`heard-${noise.side}`, { creature: say(`creature-${noise.creature}`) })}
        </p>
      )}
    </div>
  );
}
