// A crawler's jointed legs, which step in two alternating sets and curl up when it dies.
import { type Bone, MathUtils, Vector3 } from 'three';
import { arch, through } from '../easing';
import type { Motion } from '../motion';
import type { Pose } from '../pose';
import { TwoBone } from '../two-bone';
import type { Driver, Frame } from './crawler';

/** Degrees from straight ahead of the first and last pair. Claws need the room in front. */
const FAN = { open: [42, 132], clawed: [72, 132] } as const;
/** Where knee and foot lie out from the hip, and the knee above it, as shares of the leg's length. */
const KNEE_OUT = 0.3;
const FOOT_OUT = 0.6;
const KNEE_UP = { open: 0.34, clawed: 0.21 };
/** How much of a forefoot's pose each pair takes, from the front. */
const GESTURING = { open: [1, 0.45], clawed: [0.25] } as const;
/** Each pair steps this share of a stride after the one ahead, so that a ripple runs down the side. */
const RIPPLE = 0.06;
const TAP_EVERY = 4.3;
/** In radians a second, while it lies on its back. */
const KICKING_RATE = 14;
const TAP_SECONDS = 0.3;

const hip = new Vector3();
const foot = new Vector3();
const tread = new Vector3();
const direction = new Vector3();

export function buildLegs(frame: Frame): Driver {
  const pairs = Array.from({ length: frame.plan.leg_pairs }, (_, pair) => pair);
  const legs = pairs.flatMap((pair) => [new Leg(frame, pair, 1), new Leg(frame, pair, -1)]);
  return (bones, pose, motion) => {
    for (const leg of legs) leg.drive(bones, pose, motion);
  };
}

class Leg {
  private readonly hip: Vector3;
  private readonly foot: Vector3;
  private readonly curled: Vector3;
  private readonly thigh: Vector3;
  private readonly shin: Vector3;
  private readonly solver: TwoBone;
  private readonly upper: number;
  private readonly lower: number;
  private readonly step: number;
  private readonly gesturing: number;
  private readonly trunk: number;
  private readonly legLength: number;

  constructor(
    frame: Frame,
    private readonly pair: number,
    private readonly side: 1 | -1,
  ) {
    const { plan, rig, thorax } = frame;
    const { leg_length: length, ride_height: height } = plan;
    const build = plan.claw_length ? 'clawed' : 'open';
    const [fore, hind] = FAN[build];
    const angle = MathUtils.lerp(fore, hind, pair / Math.max(1, plan.leg_pairs - 1)) * MathUtils.DEG2RAD;
    const out = new Vector3(side * Math.sin(angle), 0, Math.cos(angle));
    const root = new Vector3(out.x * thorax[0] * 0.8, height - thorax[1] * 0.2, out.z * thorax[2] * 0.8);
    const reaching = (share: number, y: number) =>
      root
        .clone()
        .addScaledVector(out, length * share)
        .setY(y);
    const knee = reaching(KNEE_OUT, root.y + length * KNEE_UP[build]);
    this.foot = reaching(FOOT_OUT, 0);
    this.curled = reaching(0.04, root.y - length * 0.36);
    this.hip = root.clone().setY(root.y - height);
    this.thigh = knee.clone().sub(root).normalize();
    this.shin = this.foot.clone().sub(knee).normalize();
    this.solver = new TwoBone(root, knee, this.foot);
    this.upper = rig.joint('free', frame.body, root.toArray());
    this.lower = rig.joint('free', frame.body, knee.toArray());
    this.step = ((pair + (side > 0 ? 0 : 1)) % 2) / 2 + pair * RIPPLE;
    this.gesturing = GESTURING[build].at(pair) ?? 0;
    this.trunk = frame.trunk;
    this.legLength = rig.legLength;
    this.draw(frame, root, knee, out);
  }

  drive(bones: readonly Bone[], pose: Pose, motion: Motion): void {
    const { solver } = this;
    const trunk = bones[this.trunk];
    if (!trunk) return;
    hip.copy(this.hip).applyMatrix4(trunk.matrix);
    this.aim(pose, motion);
    // A shell does not stretch.
    foot.sub(hip).clampLength(0, solver.upper + solver.lower);
    solver.reach(hip, foot.add(hip));
    lay(bones[this.upper], hip, solver.bend, this.thigh);
    lay(bones[this.lower], solver.bend, solver.end, this.shin);
  }

  private aim(pose: Pose, { gait, time, life, busy, dormant, floored }: Motion): void {
    gait.tread(this.step, tread);
    // Feet step along the way that it travels, whichever way the body is turned.
    const yaw = pose.body.y * MathUtils.DEG2RAD;
    tread.set(-Math.sin(yaw) * tread.z, tread.y, Math.cos(yaw) * tread.z).multiplyScalar(gait.effort);
    const sinceTap = (time + this.pair * 0.9 + this.side * 1.2 + TAP_EVERY) % TAP_EVERY;
    tread.y +=
      arch(through(sinceTap, 0, TAP_SECONDS)) * 0.16 * (1 - gait.effort) * (1 - busy) * (1 - dormant);
    tread.addScaledVector(this.side > 0 ? pose.leftFoot : pose.rightFoot, this.gesturing);
    foot.copy(this.foot).addScaledVector(tread, this.legLength);
    const kick = Math.sin(time * KICKING_RATE + this.pair * 2 + this.side);
    foot.lerp(this.curled, floored * (0.5 + kick * 0.4));
    foot.lerp(this.curled, 1 - life);
  }

  private draw(
    { plan, rig, builder, colour, small }: Frame,
    root: Vector3,
    knee: Vector3,
    out: Vector3,
  ): void {
    const { leg } = plan;
    const [main, dark, light] = [colour('main'), colour('dark'), colour('light')];
    const options = { sides: small ? 4 : 6, open: true };
    const between = (from: Vector3, to: Vector3, share: number, bow = 0) =>
      from.clone().lerp(to, share).addScaledVector(out, bow).toArray();
    builder.bone = this.upper;
    builder.loft(
      [
        [...root.toArray(), leg * 0.9],
        [...between(root, knee, 0.6), leg * 1.15],
        [...knee.toArray(), leg * 0.85],
      ],
      [dark, main, main],
      options,
    );
    builder.bone = this.lower;
    builder.ball(knee.toArray(), leg * 1.4, light, { detail: small ? -1 : 0 });
    builder.loft(
      [
        [...knee.toArray(), leg],
        [...between(knee, this.foot, 0.4, plan.leg_length * 0.05), leg * 1.05],
        [...this.foot.toArray(), 0],
      ],
      [main, main, dark, dark],
      options,
    );
    rig.socket('feet', this.lower, this.foot.toArray(), [this.side * leg, leg, leg]);
  }
}

function lay(bone: Bone | undefined, from: Vector3, to: Vector3, atRest: Vector3): void {
  bone?.position.copy(from);
  bone?.quaternion.setFromUnitVectors(atRest, direction.subVectors(to, from).normalize());
}
