// Whose side a unit of a kingdom is on, as far as its ruler can tell.

import type { UnitSummary } from '../../net/replica';
import { pack } from '../../state/session';

export function isFoe({ kind, bearing }: UnitSummary): boolean {
  if ('building' in kind) return pack.peek()?.buildings[kind.building.id]?.purpose.kind === 'lair';
  return 'creature' in kind || 'boss' in kind || bearing.turncoat;
}
