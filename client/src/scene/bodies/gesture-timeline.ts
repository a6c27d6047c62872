// Gives a plan's poses for a gesture the timing that the gesture has on every body.
import type { Gesture } from '../../generated/Gesture';
import { RECOVER_SECONDS, STRIKE_SECONDS } from './performance';
import { halfway } from './pose';
import type { Beats } from './rig';
import type { Step, Timeline } from './timeline';

interface Timing {
  /** How long the body takes to get from the prepared pose to the blow. */
  swing: number;
  recover: number;
  trembles: boolean;
}

const BRISK: Timing = { swing: 0.11, recover: 0.3, trembles: false };
const HELD: Timing = { ...BRISK, recover: RECOVER_SECONDS };
const HEAVY: Timing = { swing: 0.13, recover: RECOVER_SECONDS, trembles: true };

const TIMINGS: Record<Gesture, Timing> = {
  slash: BRISK,
  bash: BRISK,
  cast: BRISK,
  throw: BRISK,
  bite: BRISK,
  smash: HELD,
  shout: HELD,
  guard: HELD,
  howl: { ...HEAVY, swing: 0.2 },
  wave: { ...HELD, swing: STRIKE_SECONDS },
  charge: HEAVY,
  stomp: HEAVY,
  leap: { ...HEAVY, swing: STRIKE_SECONDS },
  sweep: { ...HEAVY, swing: 0.2 },
  spin: HEAVY,
};

export function gestureTimeline(gesture: Gesture, { prepare, swing, strike }: Beats): Timeline {
  const timing = TIMINGS[gesture];
  const passing = swing ? timing.swing / 2 : 0;
  // A snap arrives early and follows through; a slow swing arrives only as the strike ends.
  const ease = timing.swing < STRIKE_SECONDS ? 'snap' : 'hastening';
  const blow: Step = { key: strike, seconds: STRIKE_SECONDS - passing, ease };
  return {
    prepare: [{ key: prepare, seconds: 1, ease: 'slowing' }],
    strike: swing ? [{ key: { ...halfway(prepare, strike), ...swing }, seconds: passing }, blow] : [blow],
    pulse: [],
    recover: timing.recover,
    trembles: timing.trembles,
    airborne: false,
  };
}
