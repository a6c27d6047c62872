// One of the hero's verbs, with its key.

import type { Verb } from '../../../generated/Verb';
import { actionOf } from '../../../state/verbs';
import { content } from '../../content';
import { keyLabel } from '../../key-label';
import { Tile } from '../../parts/icon';
import { TipButton } from '../../parts/tooltip';
import { say, sayIfAny } from '../../text';

export function VerbChip({ verb }: { verb: Verb }) {
  const { ladder, skills } = content();
  const skill = ladder.verbs[verb];
  const name = say(`skill-${skill}`);
  return (
    <TipButton class="verb-chip row well" tip={sayIfAny(`skill-${skill}.about`) ?? name}>
      <Tile emblem={skills[skill]?.emblem} />
      {name} <kbd>{keyLabel(actionOf(verb))}</kbd>
    </TipButton>
  );
}
