// The marks of smiths, ferries and merchants on the maps.

import { computed } from '@preact/signals';
import { type Service, serviceOf } from '../../state/services';
import { land, pack } from '../../state/session';
import { GLYPHS, Icon } from '../parts/icon';

interface Counter {
  npc: string;
  place: string;
  service: Service;
  at: [number, number];
}

/** Those on the hero's island. */
export const counters = computed(() =>
  Object.values(pack.value?.npcs ?? {}).flatMap((npc): Counter[] => {
    const centre = land.value?.centres[npc.place];
    const service = serviceOf(npc);
    return centre && service
      ? [{ npc: npc.id, place: npc.place, service, at: [centre[0] + npc.at[0], centre[1] + npc.at[1]] }]
      : [];
  }),
);

export function ServiceMark({ service }: { service: Service }) {
  return (
    <span class={`medal service ${service}`}>
      <Icon id={GLYPHS[service]} />
    </span>
  );
}
