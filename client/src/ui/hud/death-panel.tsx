// Says what killed the hero, or who arrested them, and offers the way back.

import { commands } from '../../state/commands';
import { belongings, type Death, death, nearbyBoss } from '../../state/game';
import { dungeonHere } from '../../state/groups/dungeons';
import { content } from '../content';
import { GLYPHS } from '../parts/icon';
import { Verdict } from '../parts/verdict';
import { WatchTheFall } from '../replay/offer';
import { say, sayCause, sayUnit } from '../text';

const EMBLEM = { icon: GLYPHS.death, colour: '#a02434' };
const ARREST_EMBLEM = { ...EMBLEM, icon: GLYPHS.outlaw };

function sayDeath({ killer, cause }: Death): string {
  const blow = cause && sayCause(cause);
  if (killer && blow) return say('death-by-both', { killer: sayUnit(killer), blow });
  const culprit = killer ? sayUnit(killer) : blow;
  return culprit ? say('death-by', { culprit }) : say('death-unexplained');
}

function sayCustody(): string {
  return belongings.value?.renown.red
    ? say('death-arrest.about', { seconds: content().ladder.society.law.parole })
    : say('death-arrest.settled');
}

function sayComfort(): string {
  return dungeonHere.value && nearbyBoss.value ? say('refusal-boss-fight') : say('death-comfort');
}

function sayWayBack(): string {
  return dungeonHere.value ? say('delve-revive') : say('death-revive');
}

export function DeathPanel() {
  if (!death.value) return null;
  const { killer } = death.value;
  const isArrest = killer !== null && 'npc' in killer;
  return (
    <div class="curtain fallen">
      <Verdict
        emblem={isArrest ? ARREST_EMBLEM : EMBLEM}
        title={say(isArrest ? 'death-arrest' : 'death-title')}
        action={isArrest ? say('death-arrest.accept') : sayWayBack()}
        onAccept={() => commands.ask('revive')}
      >
        <p>{sayDeath(death.value)}</p>
        <p class="muted">{isArrest ? sayCustody() : sayComfort()}</p>
        <WatchTheFall killer={killer} />
      </Verdict>
    </div>
  );
}
