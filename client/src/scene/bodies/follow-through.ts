// Lets loose things (plumes, ears, capes and tails) lag behind the body and swing past it.
import { Vector3 } from 'three';
import type { Pose } from './pose';

const STIFFNESS = 170;
const DAMPING = 11;
/** Longer steps than this would let the spring run away. */
const LONGEST_STEP = 1 / 30;
const WIDEST_LAG_DEGREES = 28;
/** How many degrees of lag a leg length of movement is worth. */
const DEGREES_PER_SHIFT = 70;

const lead = new Vector3();
const lag = new Vector3();

export class FollowThrough {
  private readonly trailing = new Vector3();
  private readonly velocity = new Vector3();

  shape(pose: Pose, dt: number): void {
    const step = Math.min(dt, LONGEST_STEP);
    lead.copy(pose.trunk).add(pose.chest);
    lead.x += (pose.shift.z + pose.shift.y) * DEGREES_PER_SHIFT;
    this.velocity.addScaledVector(lag.subVectors(lead, this.trailing), STIFFNESS * step);
    this.velocity.multiplyScalar(1 - DAMPING * step);
    this.trailing.addScaledVector(this.velocity, step);
    lag.subVectors(this.trailing, lead).clampLength(0, WIDEST_LAG_DEGREES);
    pose.crest.addScaledVector(lag, 0.5);
    pose.tail.add(lag);
    pose.cape.x += Math.abs(lag.x) * 0.7 + Math.abs(lag.y) * 0.5;
  }
}
