// What a party can be sought for: dungeons, legends and raids.

import type { Emblem } from '../../generated/Emblem';
import type { Pack } from '../../generated/Pack';
import { bossesInOrder } from '../../state/hunt';
import { beastEmblem } from '../beast-emblem';
import { say } from '../text';

export interface Aim {
  id: string;
  name: string;
  kind: string;
  emblem: Emblem;
  level: number;
  /** Out in the world. */
  place: string;
}

/** The easiest first. */
export function aimsOf(pack: Pack): Aim[] {
  const dungeons = Object.values(pack.dungeons).map(({ id, emblem, level, gate }) => ({
    ...{ id, emblem, level, place: gate },
    name: say(`dungeon-${id}`),
    kind: say('gate-dungeon'),
  }));
  const bosses = bossesInOrder(pack, ['legend', 'raid']).map((boss) => ({
    ...{ id: boss.id, emblem: beastEmblem(boss), level: boss.level, place: boss.clearing },
    name: say(`boss-${boss.id}`),
    kind: say(`boss-rank-${boss.rank}`),
  }));
  return [...dungeons, ...bosses].sort((a, b) => a.level - b.level);
}
