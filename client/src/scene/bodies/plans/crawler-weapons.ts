// A crawler's claws, and the tail that arches over its back.
import { MathUtils, Vector3 } from 'three';
import type { Triple } from '../../kit/surface';
import type { Key } from '../pose';
import { Chain } from './chain';
import type { Driver, Frame } from './crawler';

export const CLAWS_RAISED: Key = {
  leftHand: [0.62, 0.22, 0.36],
  rightHand: [-0.62, 0.14, 0.4],
  leftWrist: [-74, 0, 0],
  rightWrist: [-66, 0, 0],
  jaw: [12, 0, 0],
};

export const CLAWS_LOW: Key = {
  leftHand: [0.45, 0.04, 0.6],
  rightHand: [-0.45, 0.04, 0.6],
  leftWrist: [-12, -16, 0],
  rightWrist: [-12, 16, 0],
  jaw: [12, 0, 0],
};

/** The size of a claw, as a share of the arm's length. */
const CLAW_SHARE = 0.5;
const SIDES = [1, -1] as const;
const HINGE = new Vector3(0, 1, 0);
const SNIP_EVERY = 3.1;
const SNIP_SECONDS = 0.5;

const TAIL_SEGMENTS = 6;
/** Degrees up from straight back, at the root and at the sting. */
const TAIL_ROOT = 12;
const TAIL_END = 185;
const BACKWARDS = 180;

export function buildClaws(frame: Frame, length: number): Driver {
  const fingers = SIDES.map((side) => ({ side, joint: buildClaw(frame, length, side) }));
  return (bones, pose, { time }) => {
    let since = time;
    for (const { side, joint } of fingers) {
      since = (since + SNIP_EVERY / 3) % SNIP_EVERY;
      const snip = since < SNIP_SECONDS ? Math.sin((since / SNIP_SECONDS) * Math.PI * 2) ** 2 : 0;
      bones[joint]?.quaternion.setFromAxisAngle(HINGE, side * (pose.jaw.x + snip * 22) * MathUtils.DEG2RAD);
    }
  };
}

/** Returns the joint of its finger. */
function buildClaw(frame: Frame, length: number, side: 1 | -1): number {
  const { plan, rig, builder, colour, thorax, trunk, small } = frame;
  const [x, y, z] = [side * thorax[0] * 0.62, plan.ride_height, thorax[2] * 0.55];
  const shoulder: Triple = [x, y, z];
  const elbow: Triple = [x + side * length * 0.48, y - length * 0.1, z + length * 0.1];
  const wrist: Triple = [x + side * length * 0.48, y, z + length * 0.5];
  const name = side > 0 ? 'leftHand' : 'rightHand';
  const { upper, lower, end } = rig.limb({ name, parent: trunk, points: [shoulder, elbow, wrist] });
  const girth = plan.leg * 1.4;
  const options = { sides: small ? 4 : 6, open: true };
  builder.bone = upper;
  builder.rod(shoulder, elbow, girth, [colour('dark'), colour('main')], options);
  builder.bone = lower;
  builder.ball(elbow, girth * 1.35, colour('light'), { detail: small ? -1 : 0 });
  builder.rod(elbow, wrist, girth * 1.1, colour('main'), options);
  const size = length * CLAW_SHARE;
  const finger = rig.joint('free', end, [wrist[0] + side * size * 0.3, y, wrist[2] + size]);
  rig.socket('claws', end, wrist, [side * size, size, size]);
  rig.socket('pincers', finger, wrist, [side * size, size, size]);
  return finger;
}

export function buildSting({ plan, rig, builder, colour, thorax, trunk }: Frame, length: number): Driver {
  const chain = new Chain(TAIL_SEGMENTS, length, (along) => thorax[1] * MathUtils.lerp(0.8, 0.55, along));
  const root = new Vector3(0, plan.ride_height, -thorax[2] * 0.85);
  arch(chain, root, 0, 0);
  chain.bind(rig, trunk);
  for (const link of chain.links.slice(0, -1)) {
    const { bone, placement } = link.mount();
    const half = (0.62 * length) / TAIL_SEGMENTS / link.radius;
    builder.bone = bone;
    builder.place(placement, () =>
      builder.loft(
        [
          [0, 0, -half, 0.55],
          [0, 0, -half * 0.3, 1],
          [0, 0, half * 0.55, 1.1],
          [0, 0, half * 1.1, 0.5],
        ],
        [colour('dark'), colour('main'), colour('light'), colour('dark')],
        { sides: 7 },
      ),
    );
  }
  rig.mount('tail_tip', chain.last.mount(-1));
  rig.anchors.hand = { bone: chain.last.bone, at: chain.last.at.toArray() };
  // From here on it is traced in the trunk's frame.
  root.y = 0;
  return (bones, { tail }, { time }) => {
    arch(chain, root, tail.x + Math.sin(time * 1.7) * 5, tail.y);
    chain.lay(bones);
  };
}

/** A positive `thrust` throws the root upright and the sting forward; a negative one lays the tail out flat. */
function arch(chain: Chain, root: Vector3, thrust: number, sway: number): void {
  const start = TAIL_ROOT + Math.max(0, thrust) * 1.05;
  const end = TAIL_END + (thrust > 0 ? thrust * -0.1 : thrust * 1.6);
  for (const link of chain.links) {
    link.pitch = -MathUtils.lerp(start, end, link.along);
    link.veer = sway * 0.6 * link.along;
  }
  chain.trace(root, BACKWARDS);
}
