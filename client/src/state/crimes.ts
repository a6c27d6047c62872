// Whom the player could attack, if they meant to, and whether they are being asked. The server has the last word.

import { computed, effect, signal } from '@preact/signals';
import { place, target, type UnitSummary } from './game';
import { isAtHand } from './nature';
import { pack } from './session';

export function isAssailable(unit: UnitSummary): boolean {
  const person = 'npc' in unit.kind ? pack.value?.npcs[unit.kind.npc.id] : undefined;
  return person?.station === 'commoner' && isAtHand(unit) && !unit.bearing.fighting && !place.value?.safe;
}

/** The selected unit, if it is a townsperson on whom the hero could turn. */
export const victim = computed(() => (target.value && isAssailable(target.value) ? target.value.unit : null));

/** The victim about whom the player is being asked. */
export const tempted = signal<number | null>(null);

effect(() => {
  if (tempted.value !== victim.value) tempted.value = null;
});
