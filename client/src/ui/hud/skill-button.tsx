// A skill on the hotbar: its cooldown, the stacks that it would spend, and the reaction that it would set off.

import { computed } from '@preact/signals';
import type { Lesson } from '../../generated/Lesson';
import type { Skill } from '../../generated/Skill';
import type { ActionName } from '../../input/actions';
import { commands } from '../../state/commands';
import { hero, readiness, target } from '../../state/game';
import { content } from '../content';
import { Cooldown } from '../parts/countdown';
import { GLYPHS, Icon, Tile } from '../parts/icon';
import { say } from '../text';
import { reactionTo } from '../tips/auras';
import { fieldCaster, SkillCard } from '../tips/skill-card';
import { hastened } from '../tips/skill-figures';
import { Action, type Look } from './action';

// A unit's summary changes with every blow, and these only with its statuses.
const heroStatuses = computed(() => hero.value?.bearing.statuses);
const targetStatuses = computed(() => target.value?.bearing.statuses);

interface Hoard {
  status: string;
  stacks: number;
  most: number;
}

function hoardFor({ spends }: Skill): Hoard | null {
  if (!spends) return null;
  const stacks = heroStatuses.value?.find(({ status }) => status === spends)?.stacks ?? 0;
  return { status: spends, stacks, most: content().statuses[spends]?.stacks ?? 1 };
}

function lookOf(skill: Skill, hoard: Hoard | null, isRepeating: boolean): Look {
  if (hoard?.stacks === 0) return 'spent';
  if ((readiness.value?.mana ?? 0) < skill.mana) return 'starved';
  return isRepeating || (hoard && hoard.stacks === hoard.most) ? 'lit' : 'ready';
}

export function SkillButton({ action, lesson }: { action: ActionName | undefined; lesson: Lesson }) {
  const skill = content().skills[lesson.skill];
  if (!skill || !readiness.value) return null;
  const button = {
    action,
    label: say(`skill-${skill.id}`),
    emblem: skill.emblem,
    onClick: () => commands.cast(skill.id),
  };
  const learnt = readiness.value.skills.find((each) => each.skill === skill.id);
  const { level } = lesson;
  if (!learnt) {
    return (
      <Action
        {...button}
        look="locked"
        tip={<SkillCard skill={skill} obstacle={say('skills-locked', { level })} />}
      >
        <span class="lock">
          <Icon id={GLYPHS.locked} />
          {say('hud-level-short', { level })}
        </span>
      </Action>
    );
  }
  const hoard = hoardFor(skill);
  const lack =
    hoard?.stacks === 0 ? say('hud-nothing-to-spend', { status: say(`status-${hoard.status}`) }) : undefined;
  return (
    <Action
      {...button}
      look={lookOf(skill, hoard, action === 'attack' && readiness.value.attacking)}
      tip={<SkillCard skill={skill} obstacle={lack} />}
    >
      <Cooldown until={learnt.ready_at} seconds={hastened(skill.cooldown, fieldCaster.value)} />
      {hoard && <Pips hoard={hoard} />}
      <ReactionAhead skill={skill} />
    </Action>
  );
}

function Pips({ hoard: { stacks, most } }: { hoard: Hoard }) {
  return (
    <span class="pips" role="img" aria-label={say('effect-stacks', { stacks, most })}>
      {Array.from({ length: most }, (_, index) => (
        <i key={`pip-${index}`} class={index < stacks ? 'held' : ''} />
      ))}
    </span>
  );
}

function ReactionAhead({ skill }: { skill: Skill }) {
  const borne = targetStatuses.value?.map(({ status }) => status) ?? [];
  const reaction = reactionTo(skill, fieldCaster.value.aura, borne);
  if (!reaction) return null;
  return (
    <span class="reaction-ahead">
      <Tile emblem={content().skills[reaction.skill]?.emblem} />
    </span>
  );
}
