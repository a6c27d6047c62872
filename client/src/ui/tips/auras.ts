// Which auras a skill paints, and what happens when they meet others.

import type { Reaction } from '../../generated/Reaction';
import type { Skill } from '../../generated/Skill';
import { content } from '../content';

/** A reaction, seen from one of its auras. */
export interface Meeting {
  partner: string;
  reaction: Reaction;
}

/** Every status that takes part in a reaction. */
export function allAuras(): string[] {
  return [...new Set(Object.values(content().reactions).flatMap(({ auras }) => auras))];
}

export function meetingsOf(aura: string): Meeting[] {
  return Object.values(content().reactions).flatMap((reaction) => {
    const [one, other] = reaction.auras;
    if (one !== aura && other !== aura) return [];
    return { partner: one === aura ? other : one, reaction };
  });
}

export function isAura(status: string): boolean {
  return meetingsOf(status).length > 0;
}

export function reactionOf(one: string, other: string): Reaction | undefined {
  return meetingsOf(one).find(({ partner }) => partner === other)?.reaction;
}

export function auraPaintedBy({ effects }: Skill, weaponAura: string | null): string | null {
  const painted = effects.map((effect) => {
    if (effect.kind === 'weapon_aura') return weaponAura;
    return effect.kind === 'status' && isAura(effect.status) ? effect.status : null;
  });
  return painted.find(Boolean) ?? null;
}

/** What a skill would set off on a body that bears these statuses. */
export function reactionTo(skill: Skill, weaponAura: string | null, borne: string[]): Reaction | undefined {
  const aura = auraPaintedBy(skill, weaponAura);
  return aura ? meetingsOf(aura).find(({ partner }) => borne.includes(partner))?.reaction : undefined;
}
