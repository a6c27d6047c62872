// Notices when a boss falls within the hero's sight.

import type { Notice } from '../../generated/Notice';
import { Feed } from '../../state/feeds';
import type { UnitSummary } from '../../state/game';
import { unitsNear, world } from '../../state/world';

const WITNESS_RANGE = 45;
const SHOWN_SECONDS = 4;

export const victories = new Feed<Notice>(1, SHOWN_SECONDS);

/** The whole island is told of a boss's fall, but it is a victory only for those who were there. */
function isVictory({ key, args }: Notice): boolean {
  const isFallen = ({ kind }: UnitSummary) => 'boss' in kind && `boss-${kind.boss.id}` === args.boss_key;
  return key === 'news-boss-fell' && unitsNear(WITNESS_RANGE, isFallen).length > 0;
}

export function watchForVictories(): void {
  world.listen({
    told(notice) {
      if (isVictory(notice)) victories.post(notice);
    },
  });
}
