// What a telegraphed move's data says of how it is acted out: its gesture, its travel and its weight.

import type { Gesture } from '../../generated/Gesture';
import type { Skill } from '../../generated/Skill';

/** In plain hits: from the first a blow that comes down breaks the ground, and from the second any blow does. */
const HEAVY = { falling: 1.2, any: 2 };
const FALLING: readonly Gesture[] = ['smash', 'stomp', 'leap'];

/** Whether the server moves the caster as it strikes. */
export function isCarried({ on_self }: Skill): boolean {
  return on_self.some(({ kind }) => kind === 'dash' || kind === 'rush');
}

/** How far a gesture takes a body that seems to cover `distance`. One that really moves must not go twice. */
export function travelOf(skill: Skill, distance: number): number {
  return isCarried(skill) ? 0 : distance;
}

export function breaksGround({ effects }: Skill, gesture: Gesture): boolean {
  const least = FALLING.includes(gesture) ? HEAVY.falling : HEAVY.any;
  return effects.some((effect) => effect.kind === 'crush' && effect.multiplier >= least);
}
