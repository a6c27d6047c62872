// The plan of beasts that walk on four legs.
import type { Quad } from '../../../generated/Quad';
import type { Triple } from '../../kit/surface';
import type { Gait } from '../gait';
import type { Key, LimbName, Pose } from '../pose';
import type { Repertoire, Workshop } from '../rig';
import { QUAD_GESTURES } from './quad-gestures';
import { hop, hopStepsOf, SQUAT } from './quad-hop';

interface Leg {
  name: LimbName;
  side: 1 | -1;
  fore: boolean;
  /** A trot pairs the diagonals; a gallop pairs front with front. */
  steps: { walking: number; running: number };
}

const LEGS: readonly Leg[] = [
  { name: 'leftHand', side: 1, fore: true, steps: { walking: 0, running: 0.2 } },
  { name: 'rightHand', side: -1, fore: true, steps: { walking: 0.5, running: 0.32 } },
  { name: 'leftFoot', side: 1, fore: false, steps: { walking: 0.5, running: 0.68 } },
  { name: 'rightFoot', side: -1, fore: false, steps: { walking: 1, running: 0.8 } },
];

const FLINCH: Key = {
  shift: [0, -0.08, -0.22],
  trunk: [-6, 7, 5],
  chest: [-12, 10, 0],
  head: [-10, 12, 8],
  jaw: [24, 0, 0],
  crest: [-25, 0, 0],
  tail: [-25, 0, 0],
  squash: [0.08, -0.04, -0.1],
  eyes: [0, -0.7, 0],
};

export function buildQuad(plan: Quad, workshop: Workshop): Repertoire {
  const { rig } = workshop;
  rig.legLength = plan.leg_length;
  const trunk = rig.joint('trunk', rig.joint('body', undefined, [0, 0, 0]), [0, plan.leg_length, 0]);
  buildTrunk(plan, workshop, trunk);
  buildNeck(plan, workshop, trunk);
  for (const leg of LEGS) buildLeg(plan, workshop, trunk, leg);
  return {
    stance: {
      leftHand: [0.04, 0, 0.07],
      rightHand: [-0.04, 0, -0.03],
      leftFoot: [0.04, 0, -0.1],
      tail: [-8, 0, 0],
      ...(plan.hops && SQUAT),
    },
    breathes: true,
    gestures: QUAD_GESTURES,
    flinch: FLINCH,
    fallen: fallenOf(plan),
    stride: plan.hops ? hop : stride,
  };
}

function coatOf({ colour }: Workshop) {
  return { top: colour('dark'), belly: colour('light'), bellyFrom: -0.6, sides: 10, smooth: 2 };
}

function buildTrunk(plan: Quad, workshop: Workshop, trunk: number): void {
  const { rig, builder, colour } = workshop;
  const { leg_length: y, chest, waist, hips } = plan;
  const half = plan.torso_length / 2;
  builder.bone = trunk;
  builder.loft(
    [
      [0, y, -half - hips * 0.9, hips * 0.35],
      [0, y, -half - hips * 0.2, hips * 0.95, hips],
      [0, y + 0.02, -half * 0.3, waist * 0.92, waist],
      [0, y, half * 0.6, chest * 0.92, chest * 1.08],
      [0, y, half + chest * 0.45, chest * 0.7, chest * 0.8],
      [0, y, half + chest * 0.8, chest * 0.25],
    ],
    colour('main'),
    coatOf(workshop),
  );
  const dock: Triple = [0, y + hips * 0.4, -half - hips * 0.6];
  rig.socket('tail', rig.joint('tail', trunk, dock), dock, hips);
  rig.socket('back', trunk, [0, y, 0], [chest, chest, half / 1.5]);
  rig.anchors.chest = { bone: trunk, at: [0, y, half * 0.5] };
}

function buildNeck(plan: Quad, workshop: Workshop, trunk: number): void {
  const { rig, builder, colour } = workshop;
  const { chest, head } = plan;
  const [above, ahead] = plan.neck;
  const shoulders: Triple = [0, plan.leg_length + chest * 0.12, plan.torso_length / 2];
  const [, y, z] = shoulders;
  const centre: Triple = [0, y + above, z + ahead];
  const neck = rig.joint('chest', trunk, shoulders);
  builder.bone = neck;
  builder.loft(
    [
      [0, y, z - chest * 0.25, chest * 0.82],
      [0, y + above * 0.5, z + ahead * 0.45, (chest + head) * 0.45],
      [...centre, head * 0.72],
    ],
    colour('main'),
    { ...coatOf(workshop), bellyFrom: -0.4, smooth: 1 },
  );
  rig.socket('chest', neck, shoulders, chest);
  const bone = rig.head(neck, [0, centre[1], centre[2] - head * 0.3], centre, head, 0.3);
  rig.anchors.hand = { bone, at: [0, centre[1] - head * 0.3, centre[2] + head * 1.7] };
}

function buildLeg(
  plan: Quad,
  { rig, builder, colour }: Workshop,
  trunk: number,
  { name, side, fore, steps }: Leg,
): void {
  const { leg, leg_length: length } = plan;
  const x = side * (fore ? plan.chest : plan.hips) * 0.68;
  const z = plan.torso_length * (fore ? 0.42 : -0.5);
  const top: Triple = [x, length * 0.96, z];
  const knee: Triple = [x * 1.08, length * 0.5, z + length * (fore ? -0.11 : 0.14)];
  const ankle: Triple = [x * 1.08, leg * 0.7, z + length * (fore ? 0.03 : -0.1)];
  const { upper, lower, end } = rig.limb({
    name,
    parent: trunk,
    points: [top, knee, ankle],
    steps: plan.hops ? hopStepsOf(fore) : steps,
  });
  builder.bone = upper;
  builder.loft(
    [
      [x * 0.8, top[1] + leg * 1.6, z, leg * 0.6],
      [...top, leg * 1.35, leg * (fore ? 1.8 : 2.15)],
      [...knee, leg * 0.98, leg * 1.1],
    ],
    colour('main'),
    { smooth: 2 },
  );
  builder.bone = lower;
  builder.ball(knee, leg * 1.12, colour('main'), { detail: 0, soft: 0.8 });
  builder.loft(
    [
      [...knee, leg * 0.98, leg * 1.08],
      [ankle[0], length * 0.28, ankle[2] - length * 0.05, leg * 0.74, leg * 0.82],
      [...ankle, leg * 0.78],
    ],
    [colour('main'), colour('sock')],
    { sides: 7, open: true },
  );
  rig.socket('feet', end, [ankle[0], 0, ankle[2]], [side * leg, leg, leg]);
}

function fallenOf(plan: Quad): Key {
  return {
    body: [0, 0, 86],
    lift: [0.8, (plan.chest * 0.8) / plan.leg_length, 0],
    chest: [10, -14, 0],
    head: [-12, -8, 0],
    jaw: [20, 0, 0],
    tail: [-20, 20, 0],
    leftHand: [-0.2, 0.15, 0.35],
    rightHand: [0, 0.2, 0.05],
    leftFoot: [-0.2, 0.1, -0.3],
    rightFoot: [0, 0.2, 0.1],
    eyes: [0, -0.9, 0],
  };
}

function stride(pose: Pose, gait: Gait): void {
  const { haste, effort } = gait;
  const trot = 1 - haste;
  // A galloper noses down onto its forepaws, and pushes off nose up from its hind ones.
  const dive = gait.wave(1, 0.2) * haste;
  pose.shift.y += gait.wave(1, 0) * 0.09 * haste - gait.wave(2) * 0.02 * trot - 0.06 * effort;
  pose.trunk.x += dive * 8;
  pose.trunk.y += gait.wave(1, 0.25) * 3 * trot;
  pose.trunk.z += gait.wave(1) * 2.5 * trot;
  pose.chest.x += effort * (5 + 9 * haste) - dive * 5 + gait.wave(2, 0.1) * 2 * trot;
  pose.head.x -= effort * (3 + 8 * haste);
  pose.jaw.x += effort * haste * 12;
  pose.crest.x -= effort * haste * 16;
  pose.tail.x += effort * haste * 10;
}
