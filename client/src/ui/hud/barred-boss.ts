// Which boss has the great bar at the top of the screen.

import { computed } from '@preact/signals';
import { nearbyBoss, target } from '../../state/game';

/** The selected boss, or else one that is fighting nearby. */
export const barredBoss = computed(() =>
  target.value && 'boss' in target.value.kind ? target.value : nearbyBoss.value,
);

/** Its entry in the pack, which stays the same while its health changes. */
export const barredBossId = computed(() => {
  const kind = barredBoss.value?.kind;
  return kind && 'boss' in kind ? kind.boss.id : null;
});
