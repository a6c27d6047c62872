// Whom the player could attack, if they meant to. The server has the last word.

import { place, type UnitSummary } from './game';
import { isAtHand } from './nature';
import { pack } from './session';

export function isAssailable(unit: UnitSummary): boolean {
  const person = 'npc' in unit.kind ? pack.value?.npcs[unit.kind.npc.id] : undefined;
  return person?.station === 'commoner' && isAtHand(unit) && !place.value?.safe;
}
