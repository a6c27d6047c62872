// What a building's record and health say of how it looks.

import type { Building } from '../../generated/Building';
import type { Holding } from '../../generated/Holding';
import type { Vitals } from '../../generated/Vitals';

export type Harm = 'whole' | 'hurt' | 'smoking' | 'burning';

/** The shares of its health below which a building smokes, and burns. */
const SMOKES_BELOW = 0.65;
const BURNS_BELOW = 0.35;

/** One that is first rising gains its health as it goes, and is none the worse for lacking it. */
export function harmOf({ rank }: Holding, { health, max_health }: Vitals): Harm {
  if (rank === 0 || health >= max_health) return 'whole';
  const share = health / max_health;
  return share < BURNS_BELOW ? 'burning' : share < SMOKES_BELOW ? 'smoking' : 'hurt';
}

/** The props that stand, and those of the next rank that are rising among them. */
export function propsOf(
  { ranks }: Building,
  { rank, works }: Holding,
): { standing: string[]; rising: string[] } {
  const standing = ranks[Math.min(rank, ranks.length) - 1]?.props ?? [];
  const next = rank === 0 || (works && !works.repair) ? (ranks[rank]?.props ?? []) : [];
  return { standing, rising: next.filter((prop) => !standing.includes(prop)) };
}
