// The plan of things that stand on a springy pole.
import type { Post } from '../../../generated/Post';
import type { Motion } from '../motion';
import type { Pose } from '../pose';
import type { Repertoire, Workshop } from '../rig';
import { BIPED_GESTURES } from './biped-gestures';

/** A pole has no knees, so it leans through a person's gestures and hardly shifts. */
const STIFFNESS = 0.1;
const HOPS_PER_SECOND = 2.2;
/** As a share of its height. */
const HOP_HEIGHT = 0.22;

export function buildPost({ height, chest: girth, head }: Post, { rig }: Workshop): Repertoire {
  rig.legLength = height * STIFFNESS;
  const body = rig.joint('body', undefined, [0, 0, 0]);
  const trunk = rig.joint('trunk', body, [0, height * 0.1, 0]);
  const chest = rig.joint('chest', trunk, [0, height * 0.4, 0]);
  rig.socket('base', body, [0, 0, 0]);
  rig.socket('hips', trunk, [0, height / 2, 0], [girth, height / 4, girth]);
  rig.socket('chest', chest, [0, height, 0], girth);
  rig.head(chest, [0, height, 0], [0, height + head * 0.8, 0], head, 0);
  rig.anchors.chest = { bone: chest, at: [0, height - girth, 0] };
  rig.anchors.hand = rig.anchors.chest;
  return {
    stance: { head: [0, 0, 8] },
    breathes: false,
    gestures: BIPED_GESTURES,
    flinch: { trunk: [-16, 0, 4], chest: [-10, 28, 0], head: [-18, 0, -16], squash: [0.06, -0.06, 0.06] },
    fallen: { trunk: [-82, 0, 0], head: [0, 30, 20] },
    sustain: pogo,
  };
}

/** With no feet to keep from skating, it hops by the clock, and tips to each side in turn. */
function pogo(pose: Pose, { time, gait }: Motion): void {
  const swing = Math.sin(time * HOPS_PER_SECOND * Math.PI) * gait.effort;
  const air = Math.abs(swing);
  pose.lift.y += (air * HOP_HEIGHT) / STIFFNESS;
  pose.squash.y += (air - gait.effort * 0.6) * 0.12;
  pose.trunk.x += gait.effort * 12 - air * 7;
  pose.trunk.z += swing * 6;
  pose.chest.y += swing * 14;
  pose.head.z -= swing * 10;
}
