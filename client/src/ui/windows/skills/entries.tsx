// A skill or a passive as a row of a list, with its present numbers.

import type { ComponentChildren } from 'preact';
import type { Emblem } from '../../../generated/Emblem';
import type { ActionName } from '../../../input/actions';
import { experience } from '../../../state/game';
import { content } from '../../content';
import { keyLabel } from '../../key-label';
import { Tile } from '../../parts/icon';
import { TipButton } from '../../parts/tooltip';
import { say } from '../../text';
import { type Caster, statusEffects } from '../../tips/figures';
import { fieldCaster, Lines, SkillCard, StatusCard } from '../../tips/skill-card';
import { skillEffects, skillFacts } from '../../tips/skill-figures';

interface SkillEntryProps {
  id: string;
  action?: ActionName | undefined;
  kind?: string;
  level?: number;
  caster?: Caster;
  isUnlearnt?: boolean;
  children?: ComponentChildren;
}

export function SkillEntry(props: SkillEntryProps) {
  const { id, action, kind, level = 1, caster = fieldCaster.value, isUnlearnt = false, children } = props;
  const skill = content().skills[id];
  if (!skill) return null;
  const locked = (experience.value?.level ?? 1) < level;
  const note = (
    <>
      <small class={locked ? 'bad' : 'muted'}>{locked ? say('skills-locked', { level }) : kind}</small>
      {action && <kbd>{keyLabel(action)}</kbd>}
    </>
  );
  return (
    <Entry
      name={say(`skill-${id}`)}
      emblem={skill.emblem}
      tip={<SkillCard skill={skill} caster={caster} />}
      note={note}
      locked={locked || isUnlearnt}
    >
      <Lines kind="effects" lines={skillEffects(skill, caster)} />
      <Lines kind="facts" lines={skillFacts(skill, caster)} />
      {children}
    </Entry>
  );
}

export function PassiveEntry({ id }: { id: string }) {
  const passive = content().statuses[id];
  if (!passive) return null;
  return (
    <Entry
      name={say(`status-${id}`)}
      emblem={passive.emblem}
      tip={<StatusCard status={passive} />}
      note={<small class="muted">{say('skills-passive')}</small>}
    >
      <Lines kind="effects" lines={statusEffects(passive, fieldCaster.value)} />
    </Entry>
  );
}

interface EntryProps {
  name: string;
  emblem: Emblem | null;
  tip: ComponentChildren;
  note: ComponentChildren;
  locked?: boolean;
  children: ComponentChildren;
}

function Entry({ name, emblem, tip, note, locked, children }: EntryProps) {
  return (
    <li class={locked ? 'entry row well locked' : 'entry row well'}>
      <TipButton aria-label={name} tip={tip}>
        <Tile emblem={emblem} />
      </TipButton>
      <div class="grow stack">
        <div class="row">
          <h3 class="grow">{name}</h3>
          {note}
        </div>
        {children}
      </div>
    </li>
  );
}
