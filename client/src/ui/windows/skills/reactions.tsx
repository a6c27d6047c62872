// The chart of reactions: every aura against every other, and what each meeting does.

import type { Reaction } from '../../../generated/Reaction';
import { content } from '../../content';
import { Tile } from '../../parts/icon';
import { TipButton } from '../../parts/tooltip';
import { say } from '../../text';
import { allAuras, reactionOf } from '../../tips/auras';
import { fieldCaster, Lines, SkillCard, StatusCard } from '../../tips/skill-card';
import { sayShape, skillEffects } from '../../tips/skill-figures';

export function ReactionChart() {
  const auras = allAuras();
  return (
    <div class="reactions">
      <div class="stack">
        <table>
          <tbody>
            <tr>
              <td />
              {auras.map((aura) => (
                <AuraHeading key={aura} aura={aura} scope="col" />
              ))}
            </tr>
            {auras.map((aura) => (
              <tr key={aura}>
                <AuraHeading aura={aura} scope="row" />
                {auras.map((other) => (
                  <Outcome key={other} reaction={reactionOf(aura, other)} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <p class="muted">{say('reactions-about')}</p>
      </div>
      <ul class="entries stack">
        {Object.values(content().reactions).map((reaction) => (
          <ReactionEntry key={reaction.id} reaction={reaction} />
        ))}
      </ul>
    </div>
  );
}

function AuraHeading({ aura, scope }: { aura: string; scope: 'row' | 'col' }) {
  const status = content().statuses[aura];
  if (!status) return null;
  return (
    <th scope={scope}>
      <TipButton aria-label={say(`status-${aura}`)} tip={<StatusCard status={status} />}>
        <Tile round emblem={status.emblem} />
      </TipButton>
    </th>
  );
}

function Outcome({ reaction }: { reaction: Reaction | undefined }) {
  const skill = content().skills[reaction?.skill ?? ''];
  return (
    <td>
      {skill ? (
        <TipButton class="slot" aria-label={say(`skill-${skill.id}`)} tip={<SkillCard skill={skill} />}>
          <Tile emblem={skill.emblem} />
        </TipButton>
      ) : (
        <span class="slot" />
      )}
    </td>
  );
}

function ReactionEntry({ reaction: { auras, skill: id } }: { reaction: Reaction }) {
  const skill = content().skills[id];
  if (!skill) return null;
  const area = skill.shape ? [sayShape(skill.shape)] : [];
  return (
    <li class="entry row well">
      <Tile emblem={skill.emblem} />
      <div class="grow stack">
        <div class="row">
          <h3 class="grow">{say(`skill-${id}`)}</h3>
          <small class="muted">{auras.map((aura) => say(`status-${aura}`)).join(' + ')}</small>
        </div>
        <Lines kind="effects" lines={[...skillEffects(skill, fieldCaster.value), ...area]} />
      </div>
    </li>
  );
}
