// Two-bone inverse kinematics: where a knee or an elbow goes for its limb to end at a point.
import { MathUtils, Quaternion, Vector3 } from 'three';

/** Short limbs read better when they give a little. */
export const MOST_STRETCH = 1.35;
const SLACK = 1e-4;

const axis = new Vector3();
const swing = new Quaternion();

export class TwoBone {
  /** The results of the last `reach`. */
  readonly bend = new Vector3();
  readonly end = new Vector3();
  readonly hinge = new Vector3();
  stretch = 1;

  readonly upper: number;
  readonly lower: number;
  private readonly restAxis: Vector3;
  private readonly restPole: Vector3;

  /** The limb at rest, which must be bent: it always folds that way. */
  constructor(root: Vector3, bend: Vector3, end: Vector3) {
    this.upper = root.distanceTo(bend);
    this.lower = bend.distanceTo(end);
    this.restAxis = end.clone().sub(root).normalize();
    this.restPole = bend.clone().sub(root).projectOnPlane(this.restAxis).normalize();
  }

  /** Ends at `target`, or as near as the limb can get. */
  reach(root: Vector3, target: Vector3): void {
    const wanted = axis.subVectors(target, root).length();
    if (wanted < SLACK) axis.copy(this.restAxis);
    axis.normalize();
    this.stretch = MathUtils.clamp(wanted / (this.upper + this.lower), 1, MOST_STRETCH);
    const upper = this.upper * this.stretch;
    const lower = this.lower * this.stretch;
    const span = MathUtils.clamp(wanted, Math.abs(upper - lower) + SLACK, upper + lower);
    const along = (upper ** 2 - lower ** 2 + span ** 2) / (2 * span);
    const aside = Math.sqrt(Math.max(0, upper ** 2 - along ** 2));
    const pole = this.hinge
      .copy(this.restPole)
      .applyQuaternion(swing.setFromUnitVectors(this.restAxis, axis));
    this.bend.copy(root).addScaledVector(axis, along).addScaledVector(pole, aside);
    this.end.copy(root).addScaledVector(axis, span);
    pole.cross(axis);
  }
}
