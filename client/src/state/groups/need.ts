// When the code that draws group play is worth fetching. A new player has no use for it.

import { computed } from '@preact/signals';
import { nearbyBoss } from '../game';
import { bossOf } from '../nature';
import { inParty } from '../party';
import { openWindows } from '../windows';
import { isAtContest } from './contest';
import { dungeonHere, gateInSight } from './dungeons';
import { ordeals } from './ordeals';
import { ownAim } from './search';

function expectsOrdeal(): boolean {
  const boss = nearbyBoss.value && bossOf(nearbyBoss.value);
  return ordeals.value.length > 0 || Boolean(boss?.ordeals.length);
}

export const needsGroupPlay = computed(
  () =>
    Boolean(dungeonHere.value ?? gateInSight.value ?? ownAim.value) ||
    inParty.value ||
    isAtContest.value ||
    openWindows.value.includes('party') ||
    expectsOrdeal(),
);
