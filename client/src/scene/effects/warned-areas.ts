// The areas that are being warned of now, for the camera to keep in view.

import type { Area } from './outline';
import type { Warning } from './telegraph/telegraphs';

export const warnedAreas = new Set<Area>();

/** Lists an area until its warning strikes or is cancelled. */
export function listWhileWarned(area: Area, warning: Warning): Warning {
  warnedAreas.add(area);
  return {
    show: warning.show,
    strike(colour, landing) {
      warnedAreas.delete(area);
      warning.strike(colour, landing);
    },
    cancel() {
      warnedAreas.delete(area);
      warning.cancel();
    },
  };
}
