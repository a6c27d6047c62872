// The plan of things that fly on wings: birds, bats and insects.
import { MathUtils } from 'three';
import type { Bird } from '../../../generated/Bird';
import { noise } from '../../kit/random';
import type { Triple } from '../../kit/surface';
import type { Motion } from '../motion';
import type { Key, Pose } from '../pose';
import { turn } from '../puppet';
import type { Repertoire, Workshop } from '../rig';
import { BIRD_GESTURES } from './bird-gestures';
import { WingPair } from './wings';

/** It has no stride, so its poses are measured by this many radii of its chest. */
const MEASURE = 3;
/** How many degrees its legs trail as it travels. */
const LEG_TUCK = 55;

const FLINCH: Key = {
  shift: [0, 0.05, -0.35],
  trunk: [-22, 10, 16],
  head: [-14, 14, 0],
  jaw: [30, 0, 0],
  crest: [-25, 0, 0],
  wings: [30, 15, 0.6],
  squash: [0.1, 0, -0.1],
  eyes: [0, -0.7, 0],
};

export function buildBird(plan: Bird, workshop: Workshop): Repertoire {
  const { rig } = workshop;
  const { chest, torso_length: length } = plan;
  rig.legLength = chest * MEASURE;
  const trunk = rig.joint('trunk', rig.joint('body', undefined, [0, 0, 0]), onTrunk(plan, 0, 0, 0));
  buildTrunk(plan, workshop, trunk);
  buildNeck(plan, workshop, trunk);
  const legs = buildLegs(plan, workshop, trunk);
  const wings = new WingPair(plan.wings, rig, {
    parent: trunk,
    shoulder: onTrunk(plan, chest * 0.6, chest * 0.4, length * 0.3),
    foldedAt: onTrunk(plan, chest * 1.2, -chest * 0.05, length * 0.42),
    pitch: plan.upright,
  });
  return {
    stance: {},
    breathes: true,
    gestures: BIRD_GESTURES,
    flinch: FLINCH,
    fallen: fallenOf(plan),
    hover: plan.hover,
    sustain: (pose, motion) => fly(plan, wings, pose, motion),
    drive(bones, pose, motion) {
      const fold = (1 - flightOf(plan, motion)) * motion.life;
      wings.drive(bones, pose, motion, wings.effort(motion), fold);
      const hips = bones[legs];
      if (hips) turn(hips.quaternion, pose.leftAnkle);
    },
  };
}

/** A point measured from the middle of the trunk, along its raised spine. */
function onTrunk({ leg_length, upright }: Bird, left: number, up: number, ahead: number): Triple {
  const angle = upright * MathUtils.DEG2RAD;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [left, leg_length + up * cos + ahead * sin, ahead * cos - up * sin];
}

function buildTrunk(plan: Bird, { rig, builder, colour }: Workshop, trunk: number): void {
  const { chest } = plan;
  const half = plan.torso_length / 2;
  const middle = onTrunk(plan, 0, 0, 0);
  const raised: Triple = [-plan.upright * MathUtils.DEG2RAD, 0, 0];
  const section = (ahead: number, girth: number) => [0, 0, ahead, girth * chest] as const;
  const sections = [
    section(-half - chest * 0.5, 0.22),
    section(-half * 0.7, 0.72),
    section(half * 0.15, 1),
    section(half, 0.82),
    section(half + chest * 0.5, 0.3),
  ];
  const coat = { top: colour('dark'), belly: colour('light'), bellyFrom: -0.1 };
  builder.bone = trunk;
  builder.place({ at: middle, turn: raised }, () => builder.loft(sections, colour('main'), coat));
  const dock = onTrunk(plan, 0, chest * 0.1, -half);
  rig.socket('tail', rig.joint('tail', trunk, dock), dock, chest, raised);
  rig.socket('back', trunk, middle, [chest, chest, half / 1.5], raised);
  rig.anchors.chest = { bone: trunk, at: middle };
}

function buildNeck(plan: Bird, { rig, builder, colour }: Workshop, trunk: number): void {
  const { chest, head } = plan;
  const shoulders = onTrunk(plan, 0, 0, plan.torso_length / 2);
  const centre: Triple = [0, shoulders[1] + plan.neck[0], shoulders[2] + plan.neck[1]];
  const neck = rig.joint('chest', trunk, shoulders);
  builder.bone = neck;
  builder.loft(
    [
      [...shoulders, chest * 0.7],
      [...centre, head * 0.7],
    ],
    colour('main'),
    { open: true },
  );
  rig.socket('chest', neck, shoulders, chest);
  const bone = rig.head(neck, centre, centre, head, 0.2);
  rig.anchors.hand = { bone, at: [0, centre[1], centre[2] + head * 1.6] };
}

/** It never walks, so both legs swing from one joint. */
function buildLegs(plan: Bird, { rig, builder, colour }: Workshop, trunk: number): number {
  const { chest, leg } = plan;
  const top = plan.leg_length - chest * 0.45;
  const hips = rig.joint('free', trunk, [0, top, 0]);
  if (leg === undefined) return hips;
  builder.bone = hips;
  for (const side of [1, -1]) {
    const x = side * chest * 0.45;
    const knee: Triple = [x, top * 0.4, -leg * 1.5];
    builder.spike([x, top, 0], [x, top * 0.2, -leg * 2], chest * 0.42, colour('light'), { sides: 5 });
    builder.rod(knee, [x, leg * 0.5, 0], leg, colour('sock'), { sides: 4, open: true });
    rig.socket('feet', hips, [x, 0, 0], [side * leg, leg, leg]);
  }
  return hips;
}

/** On its back, with its feet in the air. */
function fallenOf({ upright, leg_length, chest }: Bird): Key {
  return {
    trunk: [upright - 172, 25, 0],
    shift: [0, (chest * 0.9 - leg_length) / (chest * MEASURE), 0],
    head: [40, 30, 0],
    jaw: [28, 0, 0],
    leftAnkle: [-upright, 0, 0],
    wings: [-6, 0, 1],
    eyes: [0, -0.9, 0],
  };
}

/** From 0, on the ground, to 1, on the wing. */
function flightOf({ perches }: Bird, { roused, dormant }: Motion): number {
  return perches ? roused : 1 - dormant;
}

function fly(plan: Bird, wings: WingPair, pose: Pose, motion: Motion): void {
  const { time, life } = motion;
  const flight = flightOf(plan, motion) * (1 - (1 - life) ** 2);
  const cruise = wings.cruise(motion);
  const beat = Math.cos(wings.phase(motion)) * wings.effort(motion) * flight;
  // Slow wings heave the body, and quick ones hardly shake it.
  const heave = Math.min(0.12, 0.25 / plan.wings.beat);
  const wander = (axis: number) => (noise(time * 0.9, axis) - 0.5) * flight;
  pose.lift.y += (plan.hover / (plan.chest * MEASURE)) * flight - beat * heave + wander(1) * 0.3;
  pose.lift.x += wander(2) * 0.35;
  pose.trunk.x += plan.upright * cruise + beat * heave * 30;
  pose.trunk.z += wander(3) * (14 + 26 * cruise);
  pose.head.x -= plan.upright * cruise * 0.9 + beat * heave * 30;
  pose.tail.x -= beat * 8 + plan.upright * cruise * plan.wings.glide ** 2;
  pose.tail.y *= 0.4;
  pose.leftAnkle.x += flight * 15 + cruise * (LEG_TUCK - plan.upright * 0.5);
}
