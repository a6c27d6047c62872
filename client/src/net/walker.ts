// The movement step. The server has the same one, and its test vectors hold this to it.

import type { Footing } from '../generated/Footing';
import type { Gait } from '../generated/Gait';
import { TICKS_PER_SECOND } from './clock';
import { overlaps, type Spot, type WalkingGround } from './ground';

const GIRTH = 0.45;
const SQUEEZE = 0.05;
/** A longer move is made in parts, so that it cannot pass through a fence. */
const LONGEST_STRIDE = 0.4;

const attempt: Spot = { x: 0, z: 0 };
const push: Spot = { x: 0, z: 0 };

export class Walker {
  x = 0;
  z = 0;
  gait: Gait = 'still';
  speed = 0;
  shoveTicks = 0;
  private shoveX = 0;
  private shoveZ = 0;
  private corners: Footing['corners'] = [];
  private turned = 0;

  assume({ at, gait, corners, speed, shove }: Omit<Footing, 'serial'>): void {
    [this.x, this.z] = at;
    [this.shoveX, this.shoveZ] = shove?.step ?? [0, 0];
    this.shoveTicks = shove?.ticks ?? 0;
    this.gait = gait;
    this.corners = corners;
    this.turned = 0;
    this.speed = speed;
  }

  /** Leaves any way that it was following. */
  setGait(gait: Gait): void {
    this.gait = gait;
    this.turned = this.corners.length;
  }

  copy(other: Walker): void {
    Object.assign(this, other);
  }

  /** Moves for one tick. Without a ground, the plane is empty. */
  step(ground: WalkingGround | null): void {
    const { gait } = this;
    const stride = this.speed / TICKS_PER_SECOND;
    if (this.shoveTicks > 0) {
      this.shoveTicks--;
      this.move(ground, this.shoveX, this.shoveZ);
    } else if (gait === 'still') {
      return;
    } else if ('heading' in gait) {
      this.move(ground, gait.heading[0] * stride, gait.heading[1] * stride);
    } else {
      const east = gait.toward[0] - this.x;
      const south = gait.toward[1] - this.z;
      const distance = Math.hypot(east, south);
      const share = distance <= stride ? 1 : stride / distance;
      if (share === 1) this.turnCorner();
      this.move(ground, east * share, south * share);
    }
  }

  private turnCorner(): void {
    const corner = this.corners[this.turned++];
    this.gait = corner ? { toward: corner } : 'still';
  }

  private move(ground: WalkingGround | null, east: number, south: number): void {
    const parts = 1 + Math.floor(Math.hypot(east, south) / LONGEST_STRIDE);
    const x = east / parts;
    const z = south / parts;
    for (let part = 0; part < parts; part++) {
      // A move into deep water slides along the shore.
      if (!this.tryMove(ground, x, z) && !this.tryMove(ground, x, 0)) this.tryMove(ground, 0, z);
    }
  }

  private tryMove(ground: WalkingGround | null, east: number, south: number): boolean {
    // Rounded as the server's numbers are: walking head-on into something round magnifies any difference.
    attempt.x = Math.fround(this.x + east);
    attempt.z = Math.fround(this.z + south);
    if (ground && !settle(ground, attempt)) return false;
    this.x = attempt.x;
    this.z = attempt.z;
    return true;
  }
}

/** Moves `point` clear of obstacles. Fails in deep water, or in a gap too narrow to stand in. */
function settle(ground: WalkingGround, point: Spot): boolean {
  const near = ground.obstaclesNear(point);
  for (const obstacle of near) {
    if (!overlaps(obstacle, point, GIRTH, push)) continue;
    point.x = Math.fround(point.x + push.x);
    point.z = Math.fround(point.z + push.z);
  }
  for (const obstacle of near) if (overlaps(obstacle, point, GIRTH - SQUEEZE, push)) return false;
  return ground.bears(point);
}
