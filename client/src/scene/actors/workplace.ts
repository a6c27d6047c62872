// Where someone has set out their stool or their anvil, which stays put when they turn from it.

import { MathUtils } from 'three';
import type { Activity } from '../bodies/labour';

/** They stand this long before they set to work, so that a pause in a walk sets nothing out. */
const ARRIVING_SECONDS = 0.35;
const SETTING_OUT_SECONDS = 0.3;
const PACKING_SECONDS = 0.15;
/** Turned further than this, in radians, they are talking to someone. */
const WIDEST_TURN = 0.2;
/** Whoever stays turned for longer than anyone waits on a silent player has moved their work. */
export const PATIENCE_SECONDS = 50;

export function turnBetween(from: number, to: number): number {
  return MathUtils.euclideanModulo(to - from + Math.PI, 2 * Math.PI) - Math.PI;
}

export class Workplace {
  /** From 0 to 1: how far the things have been set out. */
  shown: number;
  private stood: number;
  private turned = 0;

  /** `facing` is the way that the work lies, in radians. */
  constructor(
    public facing: number,
    isSetOut: boolean,
  ) {
    this.shown = Number(isSetOut);
    this.stood = isSetOut ? ARRIVING_SECONDS : 0;
  }

  advance(dt: number, isWalking: boolean, facing: number, isAddressed: boolean): Activity {
    const isTurned = Math.abs(turnBetween(this.facing, facing)) > WIDEST_TURN;
    this.turned = isTurned && !isAddressed ? this.turned + dt : 0;
    this.stood = isWalking || this.turned > PATIENCE_SECONDS ? 0 : this.stood + dt;
    // Someone who was stopped on their way has nothing to set out.
    if (isAddressed && this.shown === 0) this.stood = 0;
    const hasArrived = this.stood >= ARRIVING_SECONDS;
    const step = hasArrived ? dt / SETTING_OUT_SECONDS : -dt / PACKING_SECONDS;
    this.shown = MathUtils.clamp(this.shown + step, 0, 1);
    if (this.shown === 0) this.facing = facing;
    if (!hasArrived) return 'walking';
    return isTurned || isAddressed ? 'halted' : 'working';
  }
}
