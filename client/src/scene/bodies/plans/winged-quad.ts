// Gives a four-legged beast wings, which it carries half raised and beats when it fights or soars.
import type { Quad } from '../../../generated/Quad';
import type { Wings } from '../../../generated/Wings';
import type { Triple } from '../../kit/surface';
import { add, blend, type Key } from '../pose';
import type { Repertoire, Workshop } from '../rig';
import { WingPair } from './wings';

/** The share of a full beat that stirs its wings at rest. */
const RESTING_BEAT = 0.08;
const MANTLED: Key = { wings: [36, -14, 0] };
const SOARING: Key = {
  leftHand: [0, 0.5, 0.35],
  rightHand: [0, 0.42, 0.25],
  leftFoot: [0, 0.4, -0.6],
  rightFoot: [0, 0.34, -0.5],
  leftWrist: [60, 0, 0],
  rightWrist: [70, 0, 0],
  leftAnkle: [100, 0, 0],
  rightAnkle: [90, 0, 0],
};

export function addWings(beast: Repertoire, plan: Quad, wings: Wings, { rig }: Workshop): Repertoire {
  const { leg_length: spine, chest } = plan;
  const shoulder: Triple = [chest * 0.55, spine + chest * 0.7, plan.torso_length * 0.3];
  const parent = rig.sockets.back?.[0]?.bone ?? 0;
  const pair = new WingPair(wings, rig, { parent, shoulder, foldedAt: shoulder, pitch: 0 });
  return {
    ...beast,
    fallen: { ...beast.fallen, wings: [66, -40, 1] },
    sustain(pose, motion) {
      beast.sustain?.(pose, motion);
      add(pose, MANTLED, (1 - motion.busy / 2) * (1 - motion.aloft));
      blend(pose, SOARING, motion.aloft);
    },
    drive(bones, pose, motion) {
      const vigour = Math.max(RESTING_BEAT + motion.gait.effort * 0.25, motion.busy, motion.aloft);
      pair.drive(bones, pose, motion, pair.effort(motion) * vigour, 0);
    },
  };
}
