// A pair of wings that beat, glide and fold, for any plan that has them.
import { type Bone, MathUtils, Matrix4, Quaternion, Vector3 } from 'three';
import type { Wings } from '../../../generated/Wings';
import type { Triple } from '../../kit/surface';
import type { Motion } from '../motion';
import type { Pose } from '../pose';
import { turn } from '../puppet';
import type { Rig } from '../rig';

/** Degrees above level: the middle of a beat, how far it swings each way, and a glide. */
const BEAT_MIDDLE = 22;
const BEAT_SWING = 42;
const GLIDE_RAISE = 9;
/** How far the tip bends in a beat, and how many radians it lags behind the arm. */
const TIP_SWING = 30;
const TIP_LAG = 1.1;
/** Out of travel, wings stand up to show their faces: by this many degrees, and this share of the trunk's pitch. */
const BRAKING_DEGREES = 48;
const BRAKING_PITCH = 0.25;
/** A bout of beating and the glide after it take this many seconds. */
const BOUT_SECONDS = 3.2;
const BOUT_BLUR = 0.12;
/** The share of its beating that a body gives up when it soars. */
const SOARING_EASE = 0.5;

/** The left wing laid along the flank: it points to the tail, and leans in over the back. */
const FOLDED = new Quaternion()
  .setFromRotationMatrix(
    new Matrix4().makeBasis(new Vector3(0, 0, -1), new Vector3(1, 0, 0), new Vector3(0, -1, 0)),
  )
  .premultiply(turn(new Quaternion(), new Vector3(4, 6, 20)));
const FOLDED_SIZE = new Vector3(0.56, 1, 0.5);
const OPEN_SIZE = new Vector3(1, 1, 1);

const angles = new Vector3();
const tilt = new Quaternion();

export interface Setting {
  /** The joint that they grow from. */
  parent: number;
  /** The left shoulder, and where it slips to as the wing folds. */
  shoulder: Triple;
  foldedAt: Triple;
  /** How many degrees the trunk is built above level. */
  pitch: number;
}

export class WingPair {
  /** The first of four joints: the left shoulder and wrist, then the right. */
  private readonly first: number;
  private readonly pitch: number;
  private readonly open: Vector3;
  private readonly folded: Vector3;

  constructor(
    private readonly wings: Wings,
    rig: Rig,
    { parent, shoulder, foldedAt, pitch }: Setting,
  ) {
    const half = wings.length / 2;
    const [x, y, z] = shoulder;
    const [left = 0] = [1, -1].map((side) => {
      const [root, bend]: [Triple, Triple] = [
        [side * x, y, z],
        [side * (x + half), y, z],
      ];
      const arm = rig.joint('free', parent, root);
      rig.socket('wings', arm, root, [side * half, half, half]);
      rig.socket('wing_tips', rig.joint('free', arm, bend), bend, [side * half, half, half]);
      return arm;
    });
    this.first = left;
    this.pitch = pitch;
    const origin = new Vector3(...rig.placeOf(parent));
    this.open = new Vector3(...shoulder).sub(origin);
    this.folded = new Vector3(...foldedAt).sub(origin);
  }

  /** Radians through the beat. The wings are highest at 0. */
  phase({ time }: Motion): number {
    return time * this.wings.beat * Math.PI * 2;
  }

  /** From 0, holding its place, to 1, flying level. What can only glide is always level once it is up. */
  cruise({ gait, aloft, busy, roused }: Motion): number {
    return (this.wings.glide === 1 ? roused : Math.max(gait.effort, aloft)) * (1 - busy);
  }

  /** How hard they beat, from 0 in a glide to 1. */
  effort({ time, gait, aloft, life }: Motion): number {
    const { glide, stiff } = this.wings;
    if (glide === 1) return 0;
    const share = stiff ? glide : MathUtils.lerp(glide, 1, aloft * SOARING_EASE);
    const bout = MathUtils.pingpong((time / BOUT_SECONDS) * 2);
    const gliding = 1 - MathUtils.smoothstep(bout, share - BOUT_BLUR, share);
    return (1 - gliding * Math.max(gait.effort, aloft)) * life;
  }

  /** `effort` scales the beat, and `fold` runs from 0, spread, to 1. */
  drive(bones: readonly Bone[], { wings: held }: Pose, motion: Motion, effort: number, fold: number): void {
    const arm = bones[this.first];
    const tip = bones[this.first + 1];
    if (!arm || !tip) return;
    const phase = this.phase(motion);
    const beating = effort * (1 - MathUtils.clamp(held.z, 0, 1));
    const raise = MathUtils.lerp(
      GLIDE_RAISE * motion.life,
      BEAT_MIDDLE + Math.cos(phase) * BEAT_SWING,
      beating,
    );
    // A wing reaches forward and noses down on the downstroke.
    const reach = Math.sin(phase) * beating;
    turn(arm.quaternion, angles.set(reach * 9, -held.y - reach * 10, raise + held.x));
    const braking = (1 - this.cruise(motion)) * (1 - fold) * motion.life;
    arm.quaternion.multiply(turn(tilt, angles.set(-BRAKING_DEGREES * braking, 0, 0))).slerp(FOLDED, fold);
    const pitch = this.pitch * MathUtils.lerp(1, BRAKING_PITCH, braking);
    arm.quaternion.premultiply(turn(tilt, angles.set(-pitch, 0, 0)));
    arm.position.lerpVectors(this.open, this.folded, fold);
    arm.scale.lerpVectors(OPEN_SIZE, FOLDED_SIZE, fold);
    const bend = Math.cos(phase - TIP_LAG) * TIP_SWING * beating - 10 * motion.life;
    const loose = this.wings.stiff ? 0 : 1 - fold;
    turn(tip.quaternion, angles.set(0, -held.y * 0.5, bend).multiplyScalar(loose));
    mirror(arm, bones[this.first + 2]);
    mirror(tip, bones[this.first + 3]);
  }
}

function mirror({ position, quaternion, scale }: Bone, twin: Bone | undefined): void {
  twin?.position.set(-position.x, position.y, position.z);
  twin?.quaternion.set(quaternion.x, -quaternion.y, -quaternion.z, quaternion.w);
  twin?.scale.copy(scale);
}
