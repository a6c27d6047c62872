// The hotbar: the basic attack, skills, potions and auto-combat, over the bar of experience.

import type { ComponentChildren } from 'preact';
import type { Emblem } from '../../generated/Emblem';
import type { Lesson } from '../../generated/Lesson';
import type { PotionGroup } from '../../generated/PotionGroup';
import { type ActionName, SKILL_ACTIONS } from '../../input/actions';
import { commands, potionFor } from '../../state/commands';
import { belongings, experience, readiness } from '../../state/game';
import { basicAttackOf, lessonsOf } from '../../state/lessons';
import { content } from '../content';
import { keyLabel } from '../key-label';
import { Cooldown } from '../parts/countdown';
import { GLYPHS, Icon, Tile } from '../parts/icon';
import { Meter } from '../parts/meter';
import { TipButton } from '../parts/tooltip';
import { say, sayNumber } from '../text';
import { ItemCard } from '../tips/item-card';
import { Card, SkillCard } from '../tips/skill-card';

const AUTO_EMBLEM: Emblem = { icon: GLYPHS.auto, colour: '#2f8f80' };

export function Hotbar() {
  const sheet = belongings.value?.field;
  const attack = sheet && basicAttackOf(content(), sheet);
  if (!attack) return null;
  return (
    <section class="hotbar panel solid" aria-label={say('hud-hotbar')}>
      <div class="row">
        <SkillButton action="attack" lesson={{ skill: attack, level: 1 }} />
        {lessonsOf(content(), sheet).map((lesson, index) => (
          <SkillButton key={lesson.skill} action={SKILL_ACTIONS[index]} lesson={lesson} />
        ))}
        <hr />
        <PotionButton group="health" />
        <PotionButton group="mana" />
        <hr />
        <AutoButton />
      </div>
      <ExperienceBar />
    </section>
  );
}

interface ActionProps {
  /** Without one, it has no key. */
  action: ActionName | undefined;
  label: string;
  emblem: Emblem | null | undefined;
  tip: ComponentChildren;
  look: 'ready' | 'lit' | 'starved' | 'spent' | 'locked';
  pressed?: boolean;
  onClick?: () => void;
  children?: ComponentChildren;
}

function Action({ action, label, emblem, tip, look, pressed, onClick, children }: ActionProps) {
  return (
    <TipButton
      class={`action ${look}`}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={look === 'locked'}
      tip={tip}
      onClick={action ? () => commands.perform(action) : onClick}
    >
      <Tile emblem={emblem}>{children}</Tile>
      {action && <kbd>{keyLabel(action)}</kbd>}
    </TipButton>
  );
}

function SkillButton({ action, lesson }: { action: ActionName | undefined; lesson: Lesson }) {
  const skill = content().skills[lesson.skill];
  if (!skill || !readiness.value) return null;
  const { skills, mana, attacking } = readiness.value;
  const learnt = skills.find((each) => each.skill === skill.id);
  const usable = action === 'attack' && attacking ? 'lit' : 'ready';
  return (
    <Action
      action={action}
      label={say(`skill-${skill.id}`)}
      emblem={skill.emblem}
      tip={<SkillCard skill={skill} lockedUntil={learnt ? undefined : lesson.level} />}
      look={!learnt ? 'locked' : mana < skill.mana ? 'starved' : usable}
      onClick={() => commands.cast(skill.id)}
    >
      {learnt ? (
        <Cooldown until={learnt.ready_at} seconds={skill.cooldown} />
      ) : (
        <span class="lock">
          <Icon id={GLYPHS.locked} />
          {say('hud-level-short', { level: lesson.level })}
        </span>
      )}
    </Action>
  );
}

function PotionButton({ group }: { group: PotionGroup }) {
  const kinds = Object.values(content().items).filter(({ potion }) => potion?.group === group);
  const stacks = belongings.value?.bag.filter(({ item }) => kinds.some(({ id }) => id === item)) ?? [];
  const next = potionFor(group);
  const shown = kinds.find(({ id }) => id === next?.item) ?? kinds.sort((a, b) => a.price - b.price)[0];
  if (!shown?.potion) return null;
  const count = stacks.reduce((sum, stack) => sum + stack.count, 0);
  const readyAt = readiness.value?.potions.find((each) => each.group === group)?.ready_at ?? 0;
  return (
    <Action
      action={`${group}-potion`}
      label={say('hud-potion', { item: say(`item-${shown.id}`), count })}
      emblem={shown.emblem}
      tip={next ? <ItemCard item={next} /> : say('refused-no-potion')}
      look={next ? 'ready' : 'spent'}
    >
      <Cooldown until={readyAt} seconds={shown.potion.cooldown} />
      <span class="count">{sayNumber(count)}</span>
    </Action>
  );
}

function AutoButton() {
  const on = readiness.value?.auto ?? false;
  const tip = (
    <Card name="hud-auto" emblem={AUTO_EMBLEM} subtitle={on ? say('hud-auto-on') : say('hud-auto-off')} />
  );
  return (
    <Action
      action="auto"
      label={say('hud-auto')}
      emblem={AUTO_EMBLEM}
      tip={tip}
      look={on ? 'lit' : 'ready'}
      pressed={on}
    />
  );
}

function ExperienceBar() {
  if (!experience.value) return null;
  const { level, experience: value, needed: max } = experience.value;
  const label = say('hud-experience');
  if (level >= content().ladder.max_level) {
    return <Meter kind="experience" label={label} value={1} max={1} figures={say('hud-highest-level')} />;
  }
  const figures = say('hud-experience-reading', { value, max });
  return <Meter kind="experience" label={label} value={value} max={max} figures={figures} />;
}
