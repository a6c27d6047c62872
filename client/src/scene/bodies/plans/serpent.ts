// The plan of long bodies that slither, swim, fly or sway from a root.
import type { Serpent } from '../../../generated/Serpent';
import type { Triple } from '../../kit/surface';
import type { Key } from '../pose';
import type { Repertoire, Workshop } from '../rig';
import type { Chain } from './chain';
import { SERPENT_GESTURES } from './serpent-gestures';
import { Spine } from './serpent-spine';

/** Strides and poses are measured in this share of its length. */
const STEP_SHARE = 0.24;
/** A body thinner than this gets fewer sides. */
const SLENDER = 0.25;

const STANCE: Key = {
  leftHand: [0.6, -0.45, 0.4],
  rightHand: [-0.35, -0.15, 0.65],
  leftWrist: [0, 40, 0],
  rightWrist: [-30, 0, 0],
};

const FLINCH: Key = {
  shift: [0, 0, -0.14],
  trunk: [-16, 14, 0],
  chest: [-18, -22, 0],
  head: [-10, 12, 8],
  jaw: [26, 0, 0],
  crest: [-25, 0, 0],
  tail: [0, 35, 0],
  leftHand: [0.1, 0.5, 0],
  rightHand: [-0.3, 0.3, 0],
  squash: [0.08, -0.05, -0.04],
  eyes: [0, -0.7, 0],
};

const FALLEN: Key = {
  jaw: [24, 0, 0],
  leftHand: [0.2, -0.6, 0.4],
  rightHand: [-0.3, 0.7, 0.4],
  eyes: [0, -0.9, 0],
};

export function buildSerpent(plan: Serpent, workshop: Workshop): Repertoire {
  const { rig, builder, colour } = workshop;
  rig.legLength = plan.length * STEP_SHARE;
  const spine = new Spine(plan, rig.legLength);
  const { chain } = spine;
  chain.bind(rig, rig.joint('body', undefined, [0, 0, 0]));
  const sides = Math.max(...plan.girth) < SLENDER ? 6 : 10;
  chain.skin(builder, sides, { back: colour('dark'), flank: colour('main'), belly: colour('light') });
  rig.mount('spine', ...chain.links.slice(1, -1).map((link) => link.mount()));
  rig.mount('back', chain.nearest(0.5).mount());
  rig.mount('tail_tip', chain.first.mount());
  rig.socket('base', rig.joint('free', undefined, [0, 0, 0]), [0, 0, 0]);
  buildHead(plan, workshop, chain);
  if (plan.arm_length) for (const side of [1, -1] as const) buildArm(plan.arm_length, workshop, chain, side);
  return {
    stance: STANCE,
    breathes: true,
    gestures: SERPENT_GESTURES,
    flinch: FLINCH,
    fallen: FALLEN,
    stride(pose, gait) {
      pose.crest.x -= gait.effort * 16;
      pose.leftHand.z += gait.wave(1) * 0.2;
      pose.rightHand.z -= gait.wave(1) * 0.2;
    },
    drive(bones, pose, motion) {
      spine.bend(pose, motion);
      chain.lay(bones);
    },
  };
}

/** The head and the chest are built level, however the neck meets them. */
function buildHead({ head, arm_length }: Serpent, { rig }: Workshop, chain: Chain): void {
  const { at, bone, radius } = chain.last;
  const collar = at.toArray();
  const centre: Triple = arm_length ? [0, at.y + head * 0.95, at.z] : [0, at.y, at.z + head * 0.4];
  rig.socket('chest', bone, collar, radius);
  const skull = rig.head(bone, collar, centre, head, arm_length ? 0 : 0.3);
  const breast = chain.nearest(0.75);
  rig.anchors.chest = { bone: breast.bone, at: breast.at.toArray() };
  rig.anchors.hand = { bone: skull, at: [0, centre[1], centre[2] + head] };
}

function buildArm(length: number, { rig, builder, colour }: Workshop, { last }: Chain, side: 1 | -1): void {
  const girth = length * 0.075;
  const [x, y, z] = [side * last.radius * 1.5, last.at.y - last.radius * 0.5, last.at.z];
  const shoulder: Triple = [x, y, z];
  const elbow: Triple = [x + side * length * 0.15, y - length * 0.47, z - length * 0.08];
  const wrist: Triple = [x + side * length * 0.2, y - length * 0.7, z + length * 0.36];
  const name = side > 0 ? 'leftHand' : 'rightHand';
  const { upper, lower, end } = rig.limb({ name, parent: last.bone, points: [shoulder, elbow, wrist] });
  const skin = colour('skin');
  builder.bone = upper;
  builder.ball(shoulder, girth * 1.5, skin, { detail: 0, soft: 0.9 });
  builder.rod(shoulder, elbow, girth, skin, { sides: 6, open: true });
  builder.bone = lower;
  builder.ball(elbow, girth * 1.15, skin, { detail: 0, soft: 0.9 });
  builder.rod(elbow, wrist, girth * 0.9, [skin, colour('main')], { sides: 6, open: true });
  rig.socket(side > 0 ? 'left_hand' : 'right_hand', end, wrist);
}
