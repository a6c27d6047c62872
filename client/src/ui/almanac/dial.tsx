// The dial of the day: a ring of its five periods with noon at the top, and a bead that travels round it.

import type { Period } from '../../generated/Period';
import { content } from '../content';
import { emblemOf } from './aspects';
import { spansOf } from './forecast';
import { SignIcon } from './sign-icon';

/** In a box 100 wide. */
const RADIUS = 39;
/** Between two periods, as a share of the day. */
const GAP = 0.012;

/** `time` is the share of the day that has gone. */
export function Dial({ time, period }: { time: number; period: Period }) {
  const spans = spansOf(content().calendar);
  const day = spans.find((span) => span.period === 'day');
  const noon = day ? day.from + day.length / 2 : 0;
  // A circle's stroke starts on its right, a quarter of a turn from the top.
  const turned = (share: number) => `rotate(${(share - noon - 0.25) * 360})`;
  return (
    <span class="dial">
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        {spans.map((span) => (
          <circle
            key={span.period}
            class={span.period === period ? 'span present' : 'span'}
            r={RADIUS}
            pathLength={1}
            stroke={emblemOf('period', span.period).colour}
            stroke-dasharray={`${Math.max(0, span.length - GAP)} 1`}
            transform={turned(span.from + GAP / 2)}
          />
        ))}
        <circle class="bead" cx={RADIUS} r="9" transform={turned(time)} />
      </svg>
      <SignIcon aspect="period" sign={period} />
    </span>
  );
}
