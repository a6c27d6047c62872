// Renders a component again every second, for what counts down in words.

import { useState } from 'preact/hooks';
import { live, TICKS_PER_SECOND } from '../../state/live';
import { useEveryFrame } from '../every-frame';

/** The present tick, as of the last second. */
export function usePresent(): number {
  const [tick, setTick] = useState(live.tick);
  useEveryFrame(() => {
    if (Math.abs(live.tick() - tick) >= TICKS_PER_SECOND) setTick(live.tick());
  });
  return tick;
}
