// The plan of things that scuttle on many legs.
import { type Bone, MathUtils, Vector3 } from 'three';
import type { Crawler } from '../../../generated/Crawler';
import { tripleOf } from '../../kit/pieces';
import type { Triple } from '../../kit/surface';
import { arch } from '../easing';
import type { Gait } from '../gait';
import type { Motion } from '../motion';
import type { Key, Pose } from '../pose';
import { turn } from '../puppet';
import type { Repertoire, Workshop } from '../rig';
import { buildArms } from './crawler-arms';
import { CRAWLER_GESTURES } from './crawler-gestures';
import { buildLegs } from './crawler-legs';
import { buildClaws, buildSting, CLAWS_LOW, CLAWS_RAISED } from './crawler-weapons';

/** What the pieces of a crawler are built from. */
export interface Frame extends Workshop {
  plan: Crawler;
  thorax: Triple;
  body: number;
  trunk: number;
  /** Small crawlers come in swarms, and so get fewer triangles. */
  small: boolean;
}

/** Moves one piece's joints. */
export type Driver = (bones: readonly Bone[], pose: Pose, motion: Motion) => void;

/** Strides and poses are measured in this share of a leg, since most of its length is spent going sideways. */
const STEP_SHARE = 0.42;
const SMALL_LEG_LENGTH = 1.2;
const SIDLING_DEGREES = 72;
/** The share of the tail's movement that a heavy abdomen makes. */
const ABDOMEN_SWING = 0.45;

const FLINCH: Key = {
  shift: [0, -0.14, -0.24],
  trunk: [-10, 8, 7],
  jaw: [26, 0, 0],
  crest: [-22, 0, 0],
  tail: [-24, 0, 0],
  leftFoot: [0, 0.3, -0.15],
  leftWrist: [-20, 20, 0],
  rightWrist: [-20, -20, 0],
  squash: [0.08, -0.1, -0.04],
  eyes: [0, -0.6, 0],
};

const swing = new Vector3();

export function buildCrawler(plan: Crawler, workshop: Workshop): Repertoire {
  const { rig } = workshop;
  rig.legLength = plan.leg_length * STEP_SHARE;
  const body = rig.joint('body', undefined, [0, 0, 0]);
  const trunk = rig.joint('trunk', body, [0, plan.ride_height, 0]);
  const small = plan.leg_length < SMALL_LEG_LENGTH;
  const frame: Frame = { ...workshop, plan, thorax: tripleOf(plan.thorax), body, trunk, small };
  buildThorax(frame);
  const drivers = [plan.supple ? buildArms(frame) : buildLegs(frame)];
  if (plan.abdomen) drivers.push(buildAbdomen(frame, tripleOf(plan.abdomen)));
  if (plan.claw_length) drivers.push(buildClaws(frame, plan.claw_length));
  if (plan.tail_length) drivers.push(buildSting(frame, plan.tail_length));
  return {
    stance: plan.tail_length ? CLAWS_LOW : CLAWS_RAISED,
    breathes: true,
    gestures: CRAWLER_GESTURES,
    flinch: FLINCH,
    fallen: fallenOf(frame),
    stride,
    sustain(pose, { gait, busy, life, time }) {
      if (plan.sidles) pose.body.y += SIDLING_DEGREES * gait.effort * (1 - busy);
      if (plan.supple) pose.squash.y += Math.sin(time * 2.3) * 0.035;
      // It springs up as it dies, which gives it room to turn over.
      else pose.lift.y += arch(life);
    },
    drive(bones, pose, motion) {
      for (const driver of drivers) driver(bones, pose, motion);
    },
  };
}

function buildThorax({ plan, rig, builder, colour, thorax, trunk, small }: Frame): void {
  const { ride_height: y, head } = plan;
  const [, tall, long] = thorax;
  builder.bone = trunk;
  builder.ball([0, y, 0], thorax, colour('main'), { belly: colour('light'), detail: small ? 1 : 2 });
  rig.socket('back', trunk, [0, y, 0], thorax);
  const neck: Triple = plan.supple ? [0, y, 0] : [0, y, long * 0.6];
  const centre: Triple = plan.supple ? [0, y + head * 0.6, 0] : [0, y + tall * 0.25, long * 0.9];
  rig.socket('chest', trunk, neck, thorax[0]);
  const bone = rig.head(trunk, neck, centre, head, 0.3);
  rig.anchors.chest = { bone: trunk, at: [0, y, 0] };
  rig.anchors.hand = { bone, at: [0, centre[1], centre[2] + head] };
}

function buildAbdomen({ plan, rig, builder, colour, thorax, trunk, small }: Frame, size: Triple): Driver {
  const waist: Triple = [0, plan.ride_height, -thorax[2] * 0.6];
  const centre: Triple = [0, waist[1] + size[1] * 0.55, waist[2] - size[2] * 0.92];
  const joint = rig.joint('free', trunk, waist);
  builder.bone = joint;
  builder.ball(centre, size, [colour('dark'), colour('main'), colour('main')], { detail: small ? 1 : 2 });
  rig.socket('abdomen', joint, centre, size);
  return (bones, pose, { time }) => {
    const bone = bones[joint];
    if (!bone) return;
    turn(bone.quaternion, swing.copy(pose.tail).multiplyScalar(ABDOMEN_SWING));
    bone.scale.setScalar(1 + Math.sin(time * 2.3) * 0.025);
  };
}

/** A shell lands on its back, and a boneless body sags where it is. */
function fallenOf({ plan, rig, thorax }: Frame): Key {
  const dead: Key = { jaw: [30, 0, 0], eyes: [0, -0.9, 0] };
  if (plan.supple) return { ...dead, head: [-24, 0, 38], squash: [0.18, -0.5, 0.18] };
  const rolled = plan.tail_length ? 150 : 172;
  const lift = plan.ride_height * -Math.cos(rolled * MathUtils.DEG2RAD) + thorax[1] * 0.9;
  return {
    ...CLAWS_LOW,
    ...dead,
    body: [0, 0, rolled],
    lift: [0, lift / rig.legLength, 0],
    tail: [-110, 0, 0],
  };
}

function stride(pose: Pose, gait: Gait): void {
  pose.shift.y += gait.wave(2) * 0.035 - 0.05 * gait.effort;
  pose.trunk.x += gait.effort * 3;
  pose.trunk.y += gait.wave(1, 0.25) * 5;
  pose.trunk.z += gait.wave(1) * 4;
  pose.leftHand.y += gait.wave(1) * 0.1;
  pose.rightHand.y -= gait.wave(1) * 0.1;
  pose.jaw.x += gait.effort * 8 + gait.wave(1) * 8;
  pose.crest.x -= gait.effort * 10;
}
