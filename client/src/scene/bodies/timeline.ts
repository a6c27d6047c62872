// An animation or a gesture, as runs of key poses that a performance can play.
import type { Animation } from '../../generated/Animation';
import type { Ease } from '../../generated/Ease';
import type { Keyframe } from '../../generated/Keyframe';
import { easeBoth, easeOut, overshoot, through } from './easing';
import { between, type Key, keyOf, type Pose } from './pose';

/** Moves to a pose in `seconds`, and stays there for `hold`. */
export interface Step {
  key: Key;
  seconds: number;
  hold?: number;
  ease?: Ease;
}

export interface Timeline {
  /** Stretched to last as long as the wind-up. */
  prepare: readonly Step[];
  strike: readonly Step[];
  /** Repeated while a skill goes on striking. */
  pulse: readonly Step[];
  recover: number;
  trembles: boolean;
  airborne: boolean;
}

const EASES: Record<Ease, (share: number) => number> = {
  steady: (share) => share,
  smooth: easeBoth,
  slowing: easeOut,
  hastening: (share) => share ** 2,
  snap: overshoot,
};

/** Reads keyframes in turn. Each keeps whatever it does not name from the one before. */
function keyframeReader(): (keyframe: Keyframe) => Step {
  let key: Key = {};
  return ({ seconds, hold, ease, ...posture }) => {
    key = { ...key, ...keyOf(posture) };
    return { key, seconds, hold, ease };
  };
}

/** Keyframes that go round and round, so that the first follows the last. */
export function loopOf(keyframes: readonly Keyframe[]): Step[] {
  return [...keyframes, ...keyframes].map(keyframeReader()).slice(keyframes.length);
}

export function timelineOf(animation: Animation): Timeline {
  const stepOf = keyframeReader();
  return {
    ...animation,
    prepare: animation.prepare.map(stepOf),
    strike: animation.strike.map(stepOf),
    pulse: animation.pulse.map(stepOf),
  };
}

export function lengthOf(steps: readonly Step[]): number {
  return steps.reduce((sum, { seconds, hold = 0 }) => sum + seconds + hold, 0);
}

/** Shapes the pose as it is `time` into a run of steps that starts at `first`. */
export function play(pose: Pose, first: Key, steps: readonly Step[], time: number): void {
  let from = first;
  let left = time;
  for (const { key, seconds, hold = 0, ease = 'steady' } of steps) {
    if (left < seconds + hold) {
      between(pose, from, key, EASES[ease](through(left, 0, seconds)));
      return;
    }
    left -= seconds + hold;
    from = key;
  }
  between(pose, from, from, 1);
}
