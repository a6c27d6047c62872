// The plan of things that hang in the air without wings: jellyfish, wisps and ghosts.
import type { Floater } from '../../../generated/Floater';
import { noise } from '../../kit/random';
import type { Triple } from '../../kit/surface';
import type { Motion } from '../motion';
import type { Key, Pose } from '../pose';
import type { Repertoire, Workshop } from '../rig';
import { BIPED_GESTURES } from './biped-gestures';
import { FLOATER_GESTURES } from './floater-gestures';
import { StrandRing } from './strands';

/** It has no stride, so its poses are measured by this many radii of its trunk. */
const MEASURE = 2;
/** How many degrees the strands are thrown out by a pulse that squeezes the trunk flat. */
const FLARE_PER_SQUEEZE = 90;

const REACHING: Key = {
  leftHand: [0.45, -0.3, 0.7],
  rightHand: [-0.65, -0.4, 0.5],
  rightWrist: [-8, 0, 24],
};

const FLINCH: Key = {
  shift: [0, 0.05, -0.4],
  trunk: [-22, 12, 8],
  jaw: [24, 0, 0],
  cape: [30, 0, 0],
  squash: [0.16, -0.08, -0.1],
  eyes: [0, -0.7, 0],
};

export function buildFloater(plan: Floater, workshop: Workshop): Repertoire {
  const { rig } = workshop;
  const { hover, torso_length: length, chest: girth, head, arm_length: arms } = plan;
  rig.legLength = girth * MEASURE;
  const foot: Triple = [0, hover, 0];
  const middle: Triple = [0, hover + length / 2, 0];
  const collar: Triple = [0, hover + length - head * 0.8, 0];
  const trunk = rig.joint('trunk', rig.joint('body', undefined, [0, 0, 0]), middle);
  const chest = rig.joint('chest', trunk, middle);
  const bell = rig.joint('free', chest, middle);
  const hips = rig.joint('tail', trunk, foot);
  rig.socket('torso', bell, middle, girth);
  rig.socket('chest', chest, collar, girth);
  rig.socket('hips', hips, foot, girth);
  rig.head(chest, collar, [0, hover + length, 0], head, 0);
  rig.anchors.chest = { bone: chest, at: middle };
  rig.anchors.hand = rig.anchors.chest;
  if (arms) for (const side of [1, -1]) buildArm(plan, arms, workshop, chest, side);
  const strands =
    plan.strands && new StrandRing(plan.strands, workshop, hips, plan.strands.rise ? middle[1] : hover);
  return {
    stance: arms ? REACHING : {},
    breathes: true,
    gestures: arms ? BIPED_GESTURES : FLOATER_GESTURES,
    flinch: FLINCH,
    fallen: fallenOf(plan),
    sustain: (pose, motion) => drift(plan, pose, motion),
    drive(bones, pose, motion) {
      const phase = phaseOf(plan, motion);
      const squeeze = Math.sin(phase) * plan.squeeze * motion.life;
      bones[bell]?.scale.set(1 - squeeze, 1 + squeeze, 1 - squeeze);
      strands?.drive(bones, motion, phase, pose.cape.x - squeeze * FLARE_PER_SQUEEZE);
    },
  };
}

/** A sleeve that widens to an empty cuff. The hand is a part. */
function buildArm(plan: Floater, length: number, workshop: Workshop, chest: number, side: number): void {
  const { rig, builder, colour } = workshop;
  const girth = plan.chest * 0.3;
  const [x, y] = [side * plan.chest, plan.hover + plan.torso_length - plan.head * 1.2];
  const shoulder: Triple = [x, y, 0];
  const elbow: Triple = [x + side * length * 0.2, y - length * 0.45, -length * 0.06];
  const hand: Triple = [elbow[0], elbow[1], length * 0.44];
  const name = side > 0 ? 'leftHand' : 'rightHand';
  const { upper, lower, end } = rig.limb({ name, parent: chest, points: [shoulder, elbow, hand] });
  builder.bone = upper;
  builder.rod(shoulder, elbow, girth, colour('main*0.5'), { sides: 7 });
  builder.bone = lower;
  builder.ball(elbow, girth * 1.1, colour('main*0.5'), { detail: 0 });
  builder.loft(
    [
      [...elbow, girth],
      [hand[0], hand[1], hand[2] - girth, girth * 1.6],
    ],
    [colour('main*0.5'), colour('trail')],
    { droop: 0.4, cap: colour('main*0.15') },
  );
  rig.socket(side > 0 ? 'left_hand' : 'right_hand', end, hand);
  if (side < 0) rig.anchors.hand = { bone: end, at: hand };
}

/** It sinks, and spreads into a puddle. */
function fallenOf({ hover, chest }: Floater): Key {
  return {
    shift: [0, -hover / (chest * MEASURE), 0],
    trunk: [0, 40, 0],
    squash: [0.3, -0.65, 0.3],
    head: [-20, 0, 18],
    jaw: [30, 0, 0],
    cape: [70, 0, 0],
    leftHand: [0.9, -0.3, 0.1],
    rightHand: [-0.9, -0.3, 0.1],
    eyes: [0, -0.9, 0],
  };
}

function phaseOf({ pulse }: Floater, { time }: Motion): number {
  return time * pulse * Math.PI * 2;
}

function drift(plan: Floater, pose: Pose, motion: Motion): void {
  const { time, gait, life } = motion;
  const sway = (axis: number) => noise(time * 0.6, axis) - 0.5;
  // Each squeeze pushes it up; between them it sinks.
  const thrust = -Math.cos(phaseOf(plan, motion)) * plan.squeeze * 0.6;
  pose.lift.y += (Math.sin(time * 1.7) * 0.1 + thrust) * life;
  pose.lift.x += sway(1) * 0.3 * life;
  pose.trunk.x += gait.effort * 20 + sway(2) * 10;
  pose.trunk.z += sway(3) * 16;
  pose.head.x -= gait.effort * 10;
  pose.tail.x += gait.effort * 12;
  pose.leftHand.y += Math.sin(time * 1.7 - 1) * 0.12;
  pose.rightHand.y += Math.sin(time * 1.7 - 1.8) * 0.1;
}
