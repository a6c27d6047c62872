// Whose side something on the kingdom's map is on, as far as the ruler can tell.

import type { UnitSummary } from '../../../net/replica';
import { content } from '../../content';

/** A `stranger` is a portal, a ruin or a stall. */
export type Allegiance = 'crown' | 'foe' | 'stranger';

export function allegianceOfBuilding(building: string): Allegiance {
  const purpose = content().buildings[building]?.purpose.kind;
  if (purpose === 'lair') return 'foe';
  return purpose === 'portal' || purpose === 'ruins' || purpose === 'stall' ? 'stranger' : 'crown';
}

export function allegianceOf({ kind, bearing }: UnitSummary): Allegiance {
  if ('building' in kind) return allegianceOfBuilding(kind.building.id);
  return 'creature' in kind || bearing.turncoat ? 'foe' : 'crown';
}
