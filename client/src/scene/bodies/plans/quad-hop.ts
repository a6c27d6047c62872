// The gait of a beast that bounds: off both hind legs, through the air, and onto its forepaws.
import { MathUtils } from 'three';
import { arch, through } from '../easing';
import type { Gait } from '../gait';
import type { Key, Pose } from '../pose';
import type { Limb } from '../rig';

/** In shares of a stride, which starts with the hind feet under the hips. */
const TAKE_OFF = 0.14;
const FLIGHT = 0.62;
const FOREPAWS_DOWN = 0.88;
/** In leg lengths. */
const LOWEST_HOP = 0.55;
const HIGHEST_HOP = 1.1;

/** It rests on its haunches, ready to go. */
export const SQUAT: Key = { shift: [0, -0.1, 0], trunk: [-14, 0, 0], head: [12, 0, 0] };

export function hopStepsOf(fore: boolean): Limb['steps'] {
  const step = fore ? FOREPAWS_DOWN : 0;
  return { walking: step, running: step };
}

export function hop(pose: Pose, gait: Gait): void {
  const { phase, effort, haste } = gait;
  const air = arch(through(phase, TAKE_OFF, FLIGHT)) * effort;
  const climb = gait.wave(1, TAKE_OFF + FLIGHT / 6);
  pose.lift.y += air * MathUtils.lerp(LOWEST_HOP, HIGHEST_HOP, haste);
  pose.shift.y += (air - effort) * 0.12;
  pose.squash.z += air * 0.16;
  pose.squash.y -= air * 0.06;
  pose.trunk.x += effort * 10 - climb * 17;
  pose.head.x += climb * 10 - effort * 8;
  pose.crest.x -= effort * 14 + air * 22;
}
