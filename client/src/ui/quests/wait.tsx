// Says what hour, weather or tide a step is waiting for, and how long that will be.

import type { Times } from '../../generated/Times';
import { almanac } from '../../state/almanac';
import type { Goal } from '../../state/goals';
import { sayWait } from '../almanac/forecast';
import { usePresent } from '../almanac/present';
import { content } from '../content';
import { say } from '../text';
import { sayTimes } from '../windows/bestiary/hours';
import { nextOpening } from './briefing';

export function Wait({ goal }: { goal: Goal }) {
  return goal.kind === 'step' && goal.progress.waiting ? <Opening times={goal.step.when} /> : null;
}

function Opening({ times }: { times: Times }) {
  const present = usePresent();
  const opening = almanac.value ? nextOpening(times, almanac.value, content().calendar) : undefined;
  const when = sayTimes(times);
  return (
    <small class="awaiting">
      {opening === undefined
        ? say('goal-wait', { when })
        : say('goal-wait.timed', { when, wait: sayWait(opening - present) })}
    </small>
  );
}
