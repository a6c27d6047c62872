// The card that teaches a verb, the first time that it matters.

import type { Verb } from '../../generated/Verb';
import { dismissHint, type Hint, hint } from '../../state/hints';
import { actionOf } from '../../state/verbs';
import { content } from '../content';
import { keyLabel } from '../key-label';
import { Tile } from '../parts/icon';
import { CloseButton } from '../parts/window';
import { say, sayIfAny } from '../text';

/** What these do depends on the creature, so its own words from the field guide say it best. */
const PARTICULAR_VERBS: readonly Verb[] = ['lantern', 'sneak', 'heavy_blow', 'shove', 'weak_point'];

function sayAdvice({ verb, creature: id, isBoss }: Hint): string {
  if (id === null) return say('hint-nightfall');
  if (isBoss) return say(`advice-${verb}`, { creature: say(`boss-${id}`) });
  const creature = say(`creature-${id}`);
  const counter = PARTICULAR_VERBS.includes(verb) && sayIfAny(`creature-${id}-counter`);
  return counter ? say('hint-counter', { creature, counter }) : say(`advice-${verb}`, { creature });
}

export function VerbHint() {
  const shown = hint.value;
  const { skills, ladder } = content();
  const skill = shown && skills[ladder.verbs[shown.verb]];
  return (
    <div role="status">
      {shown && skill && (
        <aside key={shown.verb} class="verb-hint panel stack solid" aria-label={say('hint-title')}>
          <div class="row">
            <Tile emblem={skill.emblem} />
            <h2>{say(`skill-${skill.id}`)}</h2>
            <span class="grow">
              <kbd>{keyLabel(actionOf(shown.verb))}</kbd>
            </span>
            <CloseButton onClick={dismissHint} />
          </div>
          <p>{sayAdvice(shown)}</p>
        </aside>
      )}
    </div>
  );
}
