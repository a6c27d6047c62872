// The painted island that both maps show, made once for each island.

import { computed } from '@preact/signals';
import { paintMap } from '../../scene/land/map-painter';
import { land, pack } from '../../state/session';

const PIXELS = 2048;

export const islandPicture = computed(
  () => pack.value && land.value && paintMap(pack.value, land.value, PIXELS),
);

/** What lies beyond the picture's edge. */
export const seaColour = computed(
  () => pack.value?.islands[land.value?.island ?? '']?.colours.deeps ?? 'navy',
);
