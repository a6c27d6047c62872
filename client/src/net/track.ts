// Where another unit is at any moment, from the changes of motion that the server sends.

import type { Motion } from '../generated/Motion';
import { TICKS_PER_SECOND } from './clock';
import { Correction } from './correction';
import type { Spot } from './ground';

/** A unit as it is drawn. */
export interface Pose extends Spot {
  facing: number;
  /** Of its own walking, in units a second. */
  speed: number;
}

/** It is flat, since a crowd's are all read on every frame. */
interface Keyframe extends Pose {
  tick: number;
  /** In units a second. */
  east: number;
  south: number;
}

function keyframe(tick: number, { at: [x, z], velocity: [east, south], facing }: Motion): Keyframe {
  return { tick, x, z, east, south, facing, speed: Math.hypot(east, south) };
}

const shown: Pose = { x: 0, z: 0, facing: 0, speed: 0 };
const truth: Pose = { x: 0, z: 0, facing: 0, speed: 0 };

export class Track {
  private current: Keyframe;
  private coming: Keyframe[] = [];
  private readonly correction = new Correction();

  constructor(tick: number, motion: Motion) {
    this.current = keyframe(tick, motion);
  }

  /** `viewed` is the moment being drawn. A motion that comes too late for it is eased in. */
  add(tick: number, motion: Motion, viewed: number): void {
    this.poseAt(viewed, shown);
    this.coming.push(keyframe(tick, motion));
    this.follow(viewed, truth);
    this.correction.begin(shown, truth, viewed);
  }

  /** Time may only go forward from one call to the next. */
  poseAt(tick: number, pose: Pose): void {
    this.follow(tick, pose);
    this.correction.addTo(pose, tick);
  }

  private follow(tick: number, pose: Pose): void {
    while (this.coming[0] && this.coming[0].tick <= tick) this.current = this.coming.shift() ?? this.current;
    const { x, z, east, south, facing, speed } = this.current;
    const next = this.coming[0];
    // The old motion holds until the tick before the new one, and that last step joins the two.
    const held = next ? Math.min(tick, next.tick - 1) : tick;
    const seconds = Math.max(0, held - this.current.tick) / TICKS_PER_SECOND;
    pose.x = x + east * seconds;
    pose.z = z + south * seconds;
    pose.facing = facing;
    pose.speed = speed;
    if (!next || tick === held) return;
    pose.x += (next.x - pose.x) * (tick - held);
    pose.z += (next.z - pose.z) * (tick - held);
    pose.facing = next.facing;
  }
}
