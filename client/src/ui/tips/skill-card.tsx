// The tooltips of skills and statuses.

import { computed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Emblem } from '../../generated/Emblem';
import type { Skill } from '../../generated/Skill';
import type { Status } from '../../generated/Status';
import { belongings, stats } from '../../state/game';
import { content } from '../content';
import { Tile } from '../parts/icon';
import { say, sayIfAny } from '../text';
import { type Caster, skillEffects, skillFacts, statusEffects } from './figures';

export const fieldCaster = computed<Caster>(() => ({
  plainHit: stats.value?.plain_hit ?? 0,
  maxHealth: stats.value?.values.find(({ stat }) => stat === 'health')?.value ?? 0,
  aura:
    belongings.value?.field.worn.map(({ item }) => content().items[item]?.gear?.aura).find(Boolean) ?? null,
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
  emblem: Emblem | null;
  subtitle?: ComponentChildren;
  footer?: ComponentChildren;
  style?: Record<string, string>;
  children?: ComponentChildren;
}

export function Card({ name, emblem, subtitle, footer, style, children }: CardProps) {
  const about = sayIfAny(`${name}.about`);
  return (
    <div class="card panel" style={style}>
      <header class="row">
        <Tile emblem={emblem} />
        <div class="grow">
          <h3>{say(name)}</h3>
          <p class="muted">{subtitle}</p>
        </div>
      </header>
      {children}
      {about && <p class="flavour">{about}</p>}
      {footer}
    </div>
  );
}

export function SkillCard({ skill, lockedUntil }: { skill: Skill; lockedUntil?: number | undefined }) {
  const subtitle = lockedUntil && <span class="bad">{say('skills-locked', { level: lockedUntil })}</span>;
  return (
    <Card name={`skill-${skill.id}`} emblem={skill.emblem} subtitle={subtitle}>
      <Lines kind="facts" lines={skillFacts(skill)} />
      <Lines kind="effects" lines={skillEffects(skill, fieldCaster.value)} />
    </Card>
  );
}

export function StatusCard({ status }: { status: Status }) {
  return (
    <Card name={`status-${status.id}`} emblem={status.emblem}>
      <Lines kind="effects" lines={statusEffects(status)} />
    </Card>
  );
}
