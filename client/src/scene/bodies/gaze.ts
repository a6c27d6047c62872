// Turns a head towards something, as far as a neck allows.
import { MathUtils, type Vector3Like } from 'three';
import type { Pose } from './pose';

const { clamp, damp, lerp, RAD2DEG } = MathUtils;

/** In degrees from the chest. */
export const NECK = { aside: 62, up: 42, down: 24 };
/** What lies further round than this is behind them, and is not followed. */
const WIDEST_NOTICE = 115;
/** The share of a turn that the chest of someone with free arms joins in. */
const CHEST_SHARE = 0.25;
const TURN_RESPONSE = 9;
const INTEREST_RESPONSE = 5;
const UNSEEN = 0.002;

export class Gaze {
  /** From 0 to 1: how far the head is given over to it. */
  interest = 0;
  /** In degrees from the way that the body faces: to the left, and downwards. */
  private yaw = 0;
  private pitch = 0;

  /** `facing` is in radians. With no `sight`, the head goes back to what it was doing. */
  advance(dt: number, eyes: Vector3Like, facing: number, sight: Vector3Like | undefined): void {
    const sees = sight !== undefined && this.follow(dt, eyes, facing, sight);
    this.interest = damp(this.interest, Number(sees), INTEREST_RESPONSE, dt);
  }

  /** `freedom` is 0 for someone whose arms must stay at their work, and 1 for someone idle. */
  shape({ trunk, chest, head }: Pose, freedom: number): void {
    const { interest, yaw, pitch } = this;
    if (interest < UNSEEN) return;
    chest.y += yaw * CHEST_SHARE * freedom * interest;
    head.y = lerp(head.y, clamp(yaw - trunk.y - chest.y, -NECK.aside, NECK.aside), interest);
    head.x = lerp(head.x, clamp(pitch - trunk.x - chest.x, -NECK.up, NECK.down), interest);
  }

  private follow(dt: number, eyes: Vector3Like, facing: number, sight: Vector3Like): boolean {
    const east = sight.x - eyes.x;
    const south = sight.z - eyes.z;
    const yaw = MathUtils.euclideanModulo((Math.atan2(east, south) - facing) * RAD2DEG + 180, 360) - 180;
    if (Math.abs(yaw) > WIDEST_NOTICE) return false;
    const pitch = Math.atan2(eyes.y - sight.y, Math.hypot(east, south)) * RAD2DEG;
    this.yaw = damp(this.yaw, yaw, TURN_RESPONSE, dt);
    this.pitch = damp(this.pitch, pitch, TURN_RESPONSE, dt);
    return true;
  }
}
