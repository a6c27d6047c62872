// Says what killed the hero, and offers the way back to town.

import { commands } from '../../state/commands';
import { type Death, death } from '../../state/game';
import { GLYPHS } from '../parts/icon';
import { Verdict } from '../parts/verdict';
import { say, sayCause, sayUnit } from '../text';

const EMBLEM = { icon: GLYPHS.death, colour: '#a02434' };

function sayDeath({ killer, cause }: Death): string {
  const blow = cause && sayCause(cause);
  if (killer && blow) return say('death-by-both', { killer: sayUnit(killer), blow });
  const culprit = killer ? sayUnit(killer) : blow;
  return culprit ? say('death-by', { culprit }) : say('death-unexplained');
}

export function DeathPanel() {
  if (!death.value) return null;
  return (
    <div class="curtain fallen">
      <Verdict
        emblem={EMBLEM}
        title={say('death-title')}
        action={say('death-revive')}
        onAccept={() => commands.ask('revive')}
      >
        <p>{sayDeath(death.value)}</p>
        <p class="muted">{say('death-comfort')}</p>
      </Verdict>
    </div>
  );
}
