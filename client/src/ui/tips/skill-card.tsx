// The tooltips of skills and statuses.

import { computed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Emblem } from '../../generated/Emblem';
import type { Skill } from '../../generated/Skill';
import type { Stat } from '../../generated/Stat';
import type { Status } from '../../generated/Status';
import { belongings, stats } from '../../state/game';
import { auraOf } from '../../state/lessons';
import { content } from '../content';
import { Tile } from '../parts/icon';
import { say, sayIfAny } from '../text';
import { auraPaintedBy } from './auras';
import { type Caster, statusEffects } from './figures';
import { Meetings } from './meetings';
import { skillEffects, skillFacts } from './skill-figures';

const statOf = (wanted: Stat) => stats.value?.values.find(({ stat }) => stat === wanted)?.value ?? 0;

export const fieldCaster = computed<Caster>(() => ({
  plainHit: stats.value?.plain_hit ?? 0,
  maxHealth: statOf('health'),
  haste: statOf('haste'),
  aura: belongings.value && auraOf(content(), belongings.value.field),
}));

export function Lines({ kind, lines }: { kind: 'facts' | 'effects'; lines: string[] }) {
  if (lines.length === 0) return null;
  return (
    <ul class={kind}>
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

interface CardProps {
  /** The key of the entry's name. */
  name: string;
  /** In place of the entry's plain name. */
  title?: string;
  emblem: Emblem | null;
  subtitle?: ComponentChildren;
  footer?: ComponentChildren;
  style?: Record<string, string>;
  children?: ComponentChildren;
}

export function Card({ name, title = say(name), emblem, subtitle, footer, style, children }: CardProps) {
  const about = sayIfAny(`${name}.about`);
  return (
    <div class="card panel" style={style}>
      <header class="row">
        <Tile emblem={emblem} />
        <div class="grow">
          <h3>{title}</h3>
          <p class="muted">{subtitle}</p>
        </div>
      </header>
      {children}
      {about && <p class="flavour">{about}</p>}
      {footer}
    </div>
  );
}

interface SkillCardProps {
  skill: Skill;
  caster?: Caster;
  /** Why it cannot be used. */
  obstacle?: string | undefined;
}

export function SkillCard({ skill, caster = fieldCaster.value, obstacle }: SkillCardProps) {
  return (
    <Card name={`skill-${skill.id}`} emblem={skill.emblem} subtitle={<span class="bad">{obstacle}</span>}>
      <Lines kind="facts" lines={skillFacts(skill, caster)} />
      <Lines kind="effects" lines={skillEffects(skill, caster)} />
      <Meetings aura={auraPaintedBy(skill, caster.aura)} />
    </Card>
  );
}

export function StatusCard({ status, stacks = 1 }: { status: Status; stacks?: number }) {
  const subtitle = status.stacks > 1 && say('effect-stacks', { stacks, most: status.stacks });
  return (
    <Card name={`status-${status.id}`} emblem={status.emblem} subtitle={subtitle}>
      <Lines kind="effects" lines={statusEffects(status, undefined, stacks)} />
      <Meetings aura={status.id} />
    </Card>
  );
}
