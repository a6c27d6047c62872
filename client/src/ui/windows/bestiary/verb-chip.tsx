// One of the hero's verbs, with its key.

import type { Verb } from '../../../generated/Verb';
import { actionOf } from '../../../state/verbs';
import { content } from '../../content';
import { keyLabel } from '../../key-label';
import { Tile } from '../../parts/icon';
import { TipButton } from '../../parts/tooltip';
import { say } from '../../text';
import { SkillCard } from '../../tips/skill-card';

export function VerbChip({ verb }: { verb: Verb }) {
  const { ladder, skills } = content();
  const skill = skills[ladder.verbs[verb]];
  if (!skill) return null;
  return (
    <TipButton class="verb-chip row well" tip={<SkillCard skill={skill} />}>
      <Tile emblem={skill.emblem} />
      {say(`skill-${skill.id}`)} <kbd>{keyLabel(actionOf(verb))}</kbd>
    </TipButton>
  );
}
