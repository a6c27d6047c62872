// The plan of people and other things that walk on two legs.
import { MathUtils } from 'three';
import type { Biped } from '../../../generated/Biped';
import type { Matter } from '../../../generated/Matter';
import type { Triple } from '../../kit/surface';
import type { Gait } from '../gait';
import type { Key, Pose } from '../pose';
import type { Repertoire, Workshop } from '../rig';
import { type Cladding, FLESH, WRIST_BEHIND_GRIP } from './biped-flesh';
import { BIPED_GESTURES } from './biped-gestures';
import { BONE, ROCK, WOOD } from './biped-matter';

/** 1 is the left, -1 the right. */
type Side = 1 | -1;

/** How far behind the grip a slack bowstring lies. */
const BRACE_HEIGHT = 0.22;

/** As a share of the torso. */
const SHOULDER_LEVEL = 0.8;
/** How high the shoulders are of the person for whom work things are drawn. */
const MIDDLING_SHOULDERS = 1.22;

const CLADDINGS: Record<Matter, Cladding> = { flesh: FLESH, bone: BONE, rock: ROCK, wood: WOOD };

/** Arms held out and up, unevenly, as a tree holds its boughs. */
const BOUGHS: Key = { leftHand: [0.82, 0.36, 0.15], rightHand: [-0.86, 0.18, 0.2] };

const FLINCH: Key = {
  shift: [0, -0.06, -0.16],
  trunk: [-9, 0, 0],
  chest: [-12, 8, 0],
  head: [-12, 0, 6],
  leftHand: [0.15, 0.2, 0],
  rightHand: [-0.15, 0.2, 0],
  squash: [0.07, -0.07, 0.07],
  eyes: [0, -0.7, 0],
};

export function buildBiped(plan: Biped, workshop: Workshop): Repertoire {
  const { rig } = workshop;
  rig.legLength = plan.leg_length;
  const trunk = rig.joint('trunk', rig.joint('body', undefined, [0, 0, 0]), [0, plan.leg_length, 0]);
  const chest = rig.joint('chest', trunk, [0, plan.leg_length + plan.torso_length * 0.2, 0]);
  buildTorso(plan, workshop, trunk, chest);
  for (const side of [1, -1] as const) {
    buildArm(plan, workshop, chest, side);
    buildLeg(plan, workshop, trunk, side);
  }
  if (plan.matter === 'flesh') buildBench(plan, workshop);
  const holds = { left: workshop.wearsOn('left_hand'), right: workshop.wearsOn('right_hand') };
  return {
    stance: { ...stanceOf(plan, holds.left, holds.right), ...(plan.matter === 'wood' && BOUGHS) },
    breathes: true,
    gestures: BIPED_GESTURES,
    animated: true,
    holds,
    flinch: FLINCH,
    fallen: fallenOf(plan),
    stride: (pose, gait) => stride(pose, gait, holds.left, holds.right),
  };
}

function buildTorso(plan: Biped, workshop: Workshop, trunk: number, chest: number): void {
  const { rig } = workshop;
  const { leg_length: hips, torso_length: length, waist, chest: girth, head } = plan;
  const collar = hips + length;
  rig.socket('hips', trunk, [0, hips, 0], [waist, hips / 2, waist]);
  rig.socket('torso', chest, [0, hips, 0], [girth, length, girth]);
  rig.socket('chest', chest, [0, collar, 0], girth);
  const cape = rig.joint('cape', chest, [0, collar, -girth * 0.55]);
  rig.socket('cape', cape, [0, collar, 0], [girth, collar / 3, girth]);
  rig.anchors.chest = { bone: chest, at: [0, hips + length * 0.6, 0] };

  const centre: Triple = [0, collar + head * 0.8, 0.02];
  const bones = { trunk, chest, head: rig.head(chest, [0, collar, 0], centre, head, -0.08) };
  CLADDINGS[plan.matter].torso(plan, workshop, bones, centre);
}

function buildArm(plan: Biped, workshop: Workshop, chest: number, side: Side): void {
  const { rig } = workshop;
  const { arm, arm_length: length } = plan;
  const x = side * (plan.chest + arm * 0.15);
  const y = plan.leg_length + plan.torso_length * SHOULDER_LEVEL;
  const shoulder: Triple = [x, y, 0];
  const elbow: Triple = [x + side * length * 0.2, y - length * 0.45, -length * 0.06];
  const hand: Triple = [x + side * length * 0.2, y - length * 0.45, length * 0.44];
  const wrist: Triple = [hand[0], hand[1], hand[2] - arm * WRIST_BEHIND_GRIP];
  const name = side > 0 ? 'leftHand' : 'rightHand';
  const points = [shoulder, elbow, hand] as const;
  const { upper, lower, end } = rig.limb({ name, parent: chest, points });
  CLADDINGS[plan.matter].arm(workshop, { upper, lower, end, points, radius: arm });
  rig.socket('shoulders', chest, shoulder, [side * arm, arm, arm]);
  rig.socket(side > 0 ? 'left_hand' : 'right_hand', end, hand);
  rig.socket('forearms', lower, wrist, [side * arm, arm, arm]);
  if (side > 0) return;
  rig.anchors.hand = { bone: end, at: hand };
  const nock: Triple = [hand[0], hand[1], hand[2] - BRACE_HEIGHT];
  rig.socket('bowstring', rig.joint('bowstring', end, nock), nock);
}

function buildLeg(plan: Biped, workshop: Workshop, trunk: number, side: Side): void {
  const { rig } = workshop;
  const { leg, leg_length: length } = plan;
  const x = side * plan.waist * 0.52;
  const hip: Triple = [x, length, 0];
  const knee: Triple = [x * 1.1, length * 0.56, length * 0.09];
  const ankle: Triple = [x * 1.2, leg * 0.9, 0];
  const step = side > 0 ? 0 : 0.5;
  const points = [hip, knee, ankle] as const;
  const { upper, lower, end } = rig.limb({
    name: side > 0 ? 'leftFoot' : 'rightFoot',
    parent: trunk,
    points,
    steps: { walking: step, running: step },
  });
  CLADDINGS[plan.matter].leg(workshop, { upper, lower, end, points, radius: leg });
  rig.socket('feet', end, [ankle[0], 0, 0], [side * leg, leg, leg]);
}

/** Work things are sized by the shoulders, so that every build finds them under its hands. */
function buildBench(plan: Biped, { rig }: Workshop): void {
  const size = (plan.leg_length + plan.torso_length * SHOULDER_LEVEL) / MIDDLING_SHOULDERS;
  rig.bench = { bone: rig.joint('free', undefined, [0, 0, 0]), size };
  rig.socket('base', rig.bench.bone, [0, 0, 0], size);
}

function stanceOf({ stoop }: Biped, holdsLeft: boolean, holdsRight: boolean): Key {
  return {
    chest: [stoop, 0, 0],
    head: [-stoop - 4, 0, 0],
    leftHand: holdsLeft ? [0.25, -0.5, 0.5] : [0.3, -0.88, 0.12],
    rightHand: holdsRight ? [-0.5, -0.45, 0.48] : [-0.3, -0.88, 0.12],
    leftWrist: [-stoop, 0, 0],
    rightWrist: [-stoop, 0, 8],
    leftAnkle: [0, 10, 0],
    rightAnkle: [0, -10, 0],
  };
}

function fallenOf(plan: Biped): Key {
  return {
    body: [-88, 0, 0],
    lift: [0, (plan.chest * 0.85) / plan.leg_length, 0.6],
    head: [8, 35, 0],
    leftHand: [0.9, 0.1, -0.15],
    rightHand: [-0.85, 0.35, -0.2],
    leftWrist: [0, 0, -40],
    rightWrist: [0, 0, 50],
    leftFoot: [0.2, 0.05, -0.1],
    rightFoot: [-0.15, 0.2, -0.1],
    eyes: [0, -0.85, 0],
  };
}

function stride(pose: Pose, gait: Gait, holdsLeft: boolean, holdsRight: boolean): void {
  const run = gait.haste * gait.effort;
  // A walker is highest over the planted foot; a runner is lowest there.
  pose.shift.y += gait.wave(2) * MathUtils.lerp(0.03, -0.075, gait.haste) - 0.05 * gait.effort;
  const rightLeads = gait.wave(1, 0.25);
  pose.trunk.x += 2 * run;
  pose.chest.x += 3 * gait.effort + 11 * run;
  pose.leftWrist.x -= 10 * run;
  pose.trunk.y += rightLeads * 8;
  pose.trunk.z -= gait.wave(1) * 2.5;
  pose.chest.y -= rightLeads * 18;
  pose.head.y += rightLeads * 9;
  pose.head.x -= 8 * run;
  pose.cape.x += 6 * gait.effort + run * (22 + gait.wave(2, 0.1) * 7);
  const swing = rightLeads * MathUtils.lerp(0.35, 0.6, gait.haste);
  pose.leftHand.z += holdsLeft ? swing * 0.3 : swing;
  pose.rightHand.z -= holdsRight ? swing * 0.4 : swing;
  if (!holdsLeft) pose.leftHand.y += run * (0.35 + swing * 0.25);
  if (!holdsRight) pose.rightHand.y += run * (0.35 - swing * 0.25);
  // The wrist takes back the lean, so that a low blade clears the ground and a lantern hangs.
  pose.rightWrist.x += swing * 10 - run * 12;
}
