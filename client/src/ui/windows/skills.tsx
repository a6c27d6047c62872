// The skills window: all that the hero's class can do, with its present numbers.

import type { ComponentChildren } from 'preact';
import type { Emblem } from '../../generated/Emblem';
import { type ActionName, SKILL_ACTIONS } from '../../input/actions';
import { experience } from '../../state/game';
import { content, fieldClass } from '../content';
import { keyLabel } from '../key-label';
import { Tile } from '../parts/icon';
import { TipButton } from '../parts/tooltip';
import { Window } from '../parts/window';
import { say } from '../text';
import { skillEffects, skillFacts, statusEffects } from '../tips/figures';
import { fieldCaster, Lines, SkillCard, StatusCard } from '../tips/skill-card';

export function SkillsWindow() {
  const role = fieldClass();
  if (!role) return null;
  const passive = content().statuses[role.passive];
  return (
    <Window name="skills" aside={<span class="muted">{say(`class-${role.id}`)}</span>}>
      <ul class="entries stack">
        <SkillEntry id={role.attack} action="attack" kind={say('skills-basic')} />
        {role.skills.map(({ skill, level }, index) => (
          <SkillEntry key={skill} id={skill} action={SKILL_ACTIONS[index]} level={level} />
        ))}
        {passive && (
          <Entry
            name={say(`status-${passive.id}`)}
            emblem={passive.emblem}
            tip={<StatusCard status={passive} />}
            note={<small class="muted">{say('skills-passive')}</small>}
          >
            <Lines kind="effects" lines={statusEffects(passive, fieldCaster.value)} />
          </Entry>
        )}
        <SkillEntry
          id={role.entry}
          action="swap"
          kind={say('skills-entry')}
          level={content().ladder.heroes.reserve_level}
        />
      </ul>
    </Window>
  );
}

interface SkillEntryProps {
  id: string;
  action: ActionName | undefined;
  kind?: string;
  level?: number;
}

function SkillEntry({ id, action, kind, level = 1 }: SkillEntryProps) {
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
      tip={<SkillCard skill={skill} />}
      note={note}
      locked={locked}
    >
      <Lines kind="effects" lines={skillEffects(skill, fieldCaster.value)} />
      <Lines kind="facts" lines={skillFacts(skill)} />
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
