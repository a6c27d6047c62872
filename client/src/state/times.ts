// Whether it is one of the times that the pack names for something.

import type { Conditions } from '../generated/Conditions';
import type { Times } from '../generated/Times';

function allows<Value>(list: readonly Value[], value: Value): boolean {
  return list.length === 0 || list.includes(value);
}

/** Any one of the times is enough, and with none it is always so. */
export function isNow(times: Times, now: Conditions): boolean {
  return (
    times.length === 0 ||
    times.some(
      ({ periods, weathers, moons, tides, seasons }) =>
        allows(periods, now.period) &&
        allows(weathers, now.weather) &&
        allows(moons, now.moon) &&
        allows(tides, now.tide) &&
        allows(seasons, now.season),
    )
  );
}
