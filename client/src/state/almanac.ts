// How the calendar stands on the hero's island, as the server last told it, and the time of day since.

import { signal } from '@preact/signals';
import type { Almanac } from '../generated/Almanac';
import { world } from './world';

/** `tick` is when it was so. Null until the hero has arrived somewhere. */
export const almanac = signal<(Almanac & { tick: number }) | null>(null);

/** The share of the day that has gone, from 0 up to 1. It runs on between the server's updates. */
export function timeOfDay(): number {
  const told = almanac.peek();
  if (!told) return 0;
  const since = Math.max(0, world.present - told.tick);
  return (told.time + since / told.day_length) % 1;
}

world.listen({
  almanac(told, tick) {
    almanac.value = { ...told, tick };
  },
});
