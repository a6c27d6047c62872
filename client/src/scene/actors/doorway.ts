// Takes a townsperson in through a door and out again, in a few steps and a fade.

import { MathUtils } from 'three';
import type { Stance } from '../../generated/Stance';

const PASSAGE_SECONDS = 0.8;
const DEPTH = 1.3;
/** The share of the way in at which they start to fade. */
const FADES_FROM = 0.3;

export class Doorway {
  /** In units a second, while they pass. */
  pace = 0;
  /** From 0, outside, to 1. */
  private inside: number;
  /** In radians. */
  private outwards: number;
  private isEntering = false;

  constructor(stance: Stance, facing: number) {
    this.inside = Number(stance === 'indoors');
    this.outwards = facing;
  }

  get veil(): number {
    return MathUtils.smoothstep(this.inside, FADES_FROM, 1);
  }

  /** The way that they face until they are through, if they are in the doorway. */
  get facing(): number | undefined {
    if (this.inside === 0) return undefined;
    return this.isEntering && this.inside < 1 ? this.outwards + Math.PI : this.outwards;
  }

  /** Someone who is indoors faces out of their door. */
  advance(dt: number, stance: Stance, facing: number): void {
    const before = this.inside;
    this.isEntering = stance === 'indoors';
    if (this.isEntering) this.outwards = facing;
    this.inside = MathUtils.clamp(before + (this.isEntering ? dt : -dt) / PASSAGE_SECONDS, 0, 1);
    this.pace = this.inside === before ? 0 : DEPTH / PASSAGE_SECONDS;
  }

  /** Moves a spot before the door to where they are. */
  displace(spot: { x: number; z: number }): void {
    if (this.inside === 0) return;
    spot.x -= Math.sin(this.outwards) * this.inside * DEPTH;
    spot.z -= Math.cos(this.outwards) * this.inside * DEPTH;
  }
}
