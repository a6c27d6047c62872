// Puts a potion into words, with the numbers that its strength comes to.

import type { Effect } from '../../generated/Effect';
import type { Potion } from '../../generated/Potion';
import { content } from '../content';
import type { Caster } from './figures';
import { skillEffects } from './skill-figures';

function strengthened(effect: Effect, strength: number): Effect {
  switch (effect.kind) {
    case 'heal':
    case 'shield':
      return { ...effect, share: effect.share * strength };
    case 'mana':
      return { ...effect, amount: effect.amount * strength };
    case 'status':
      return { ...effect, seconds: effect.seconds * strength };
    default:
      return effect;
  }
}

export function potionEffects({ skill: id, strength }: Potion, drinker: Caster): string[] {
  const skill = content().skills[id];
  if (!skill) return [];
  const scaled = (effects: Effect[]) => effects.map((effect) => strengthened(effect, strength));
  const on_allies = skill.on_allies && { ...skill.on_allies, effects: scaled(skill.on_allies.effects) };
  return skillEffects({ ...skill, on_self: scaled(skill.on_self), on_allies }, drinker);
}
