// A supple crawler's boneless arms, which sprawl, curl at the tips and lash.
import { MathUtils, Vector3 } from 'three';
import type { Motion } from '../motion';
import type { Pose } from '../pose';
import { Chain } from './chain';
import type { Driver, Frame } from './crawler';

interface Arm {
  chain: Chain;
  /** Degrees from straight ahead, to the left. */
  heading: number;
  /** From the middle of the trunk. */
  root: Vector3;
  /** How much of a forefoot's pose it takes. */
  gesturing: number;
}

const SEGMENTS = 9;
/** Degrees: how steeply an arm leaves the body, and how far its tip rolls up. */
const DROOP = 52;
const CURL = 215;
const GESTURING = [1, 0.55, 0.2];
/** Degrees of lift and of swing that a leg length of a forefoot's pose is worth. */
const LIFT = 72;
const SWING = 60;
const { smoothstep } = MathUtils;

const origin = new Vector3();

export function buildArms(frame: Frame): Driver {
  const pairs = Array.from({ length: frame.plan.leg_pairs }, (_, pair) => pair);
  const arms = pairs.flatMap((pair) => [buildArm(frame, pair, 1), buildArm(frame, pair, -1)]);
  const { trunk } = frame;
  return (bones, pose, motion) => {
    const carrier = bones[trunk];
    if (!carrier) return;
    for (const arm of arms) {
      writhe(arm, pose, motion);
      arm.chain.trace(origin.copy(arm.root).applyMatrix4(carrier.matrix), arm.heading);
      for (const { at, radius } of arm.chain.links) at.y = Math.max(at.y, radius * 0.8);
      arm.chain.lay(bones);
    }
  };
}

function buildArm({ plan, rig, builder, colour, thorax, body }: Frame, pair: number, side: 1 | -1): Arm {
  const heading = (side * 180 * (pair + 0.5)) / plan.leg_pairs;
  const angle = heading * MathUtils.DEG2RAD;
  const root = new Vector3(Math.sin(angle) * thorax[0], 0, Math.cos(angle) * thorax[2]).multiplyScalar(0.6);
  const chain = new Chain(SEGMENTS, plan.leg_length, (along) => plan.leg * (1 - along ** 1.6));
  for (const link of chain.links) link.pitch = sprawl(link.along, 1);
  chain.trace(root.clone().setY(plan.ride_height), heading);
  chain.bind(rig, body);
  chain.skin(builder, 6, { back: colour('dark'), flank: colour('main'), belly: colour('light') });
  const suckered = chain.links.slice(SEGMENTS / 2, -1);
  rig.mount('feet', ...suckered.map((link) => link.mount()));
  return { chain, heading, root, gesturing: GESTURING[pair] ?? 0 };
}

function sprawl(along: number, curl: number): number {
  return (
    DROOP * (1 - smoothstep(along, 0.05, 0.42)) - CURL * curl * Math.max(0, (along - 0.42) / 0.58) ** 1.5
  );
}

function writhe({ chain, heading, gesturing }: Arm, pose: Pose, { time, gait, life }: Motion): void {
  const { x, y, z } = heading > 0 ? pose.leftFoot : pose.rightFoot;
  const own = heading * 0.043;
  const hauling = gait.wave(1, heading / 150);
  const reaching = MathUtils.clamp(z * gesturing, 0, 1);
  const curl = (0.85 + Math.sin(time * 1.5 + own * 2) * 0.3 + hauling * 0.45) * (1 - reaching) * life;
  for (const link of chain.links) {
    const { along } = link;
    const ripple = Math.sin(along * 6 - time * 1.9 + own) * 26 + gait.wave(1, along + heading / 150) * 30;
    link.pitch = sprawl(along, curl) - Math.max(0, y) * gesturing * LIFT * (1 - along * 0.6);
    link.veer = ripple * along + x * gesturing * SWING - heading * reaching * 0.5;
  }
}
