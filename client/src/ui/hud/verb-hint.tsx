// The card that teaches a verb, the first time that it matters.

import { dismissHint, type Hint, hint } from '../../state/hints';
import { actionOf } from '../../state/verbs';
import { content } from '../content';
import { keyLabel } from '../key-label';
import { Tile } from '../parts/icon';
import { CloseButton } from '../parts/window';
import { say } from '../text';

function sayAdvice({ verb, creature }: Hint): string {
  if (creature === null) return say('hint-nightfall');
  return say(`advice-${verb}`, { creature: say(`creature-${creature}`) });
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
