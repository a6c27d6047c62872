// What a hero can walk on, by the same rules as the server's `Ground`.

import type { Ground } from '../generated/Ground';
import type { Obstacle } from '../generated/Obstacle';

export interface Spot {
  x: number;
  z: number;
}

const WADING_DEPTH = 0.5;
const BUCKET = 8;
const WIDEST_WALKER = 1;
const SEAM = 0.05;
/** Takes the push that a deck is never asked for. */
const unheeded: Spot = { x: 0, z: 0 };

function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** Whether a walker at `point` overlaps the obstacle. If so, `push` becomes its shortest way out. */
export function overlaps(obstacle: Obstacle, point: Spot, girth: number, push: Spot): boolean {
  const { centre, axis, half } = obstacle;
  const along = (point.x - centre[0]) * axis[0] + (point.z - centre[1]) * axis[1];
  const across = (point.z - centre[1]) * axis[0] - (point.x - centre[0]) * axis[1];
  let outAlong = along - clamp(along, -half[0], half[0]);
  let outAcross = across - clamp(across, -half[1], half[1]);
  const clearance = obstacle.radius + girth;
  const gap = Math.hypot(outAlong, outAcross);
  if (gap >= clearance) return false;
  const depthAlong = half[0] - Math.abs(along);
  const depthAcross = half[1] - Math.abs(across);
  if (gap > 0) {
    outAlong *= (clearance - gap) / gap;
    outAcross *= (clearance - gap) / gap;
  } else if (depthAlong < depthAcross) {
    outAlong = (depthAlong + clearance) * (along < 0 ? -1 : 1);
  } else {
    outAcross = (depthAcross + clearance) * (across < 0 ? -1 : 1);
  }
  push.x = axis[0] * outAlong - axis[1] * outAcross;
  push.z = axis[1] * outAlong + axis[0] * outAcross;
  return true;
}

export class WalkingGround {
  private readonly across: number;
  private readonly buckets: Obstacle[][];

  constructor(private readonly ground: Ground) {
    this.across = Math.ceil(ground.size / BUCKET);
    this.buckets = Array.from({ length: this.across ** 2 }, () => []);
    for (const obstacle of ground.obstacles) this.file(obstacle);
  }

  /** Every obstacle that a walker at `point` could touch, in the server's order. */
  obstaclesNear({ x, z }: Spot): readonly Obstacle[] {
    return this.buckets[this.bucket(z) * this.across + this.bucket(x)] ?? [];
  }

  /** Whether `point` is on the island, and either clear of deep water or on a deck. */
  bears(point: Spot): boolean {
    const { x, z } = point;
    if (Math.max(Math.abs(x), Math.abs(z)) >= this.ground.size / 2) return false;
    if (this.height(x, z) > -WADING_DEPTH) return true;
    for (const deck of this.ground.decks) if (overlaps(deck, point, SEAM, unheeded)) return true;
    return false;
  }

  private height(x: number, z: number): number {
    const { size, samples } = this.ground;
    const last = samples - 1;
    const east = clamp((x / size + 0.5) * last, 0, last);
    const south = clamp((z / size + 0.5) * last, 0, last);
    const row = Math.min(Math.floor(south), last - 1);
    const share = south - row;
    return (this.heightOnRow(row, east) * (1 - share) + this.heightOnRow(row + 1, east) * share) / 100;
  }

  private heightOnRow(row: number, east: number): number {
    const { samples, heights } = this.ground;
    const column = Math.min(Math.floor(east), samples - 2);
    const west = row * samples + column;
    const share = east - column;
    return (heights[west] ?? 0) * (1 - share) + (heights[west + 1] ?? 0) * share;
  }

  private file(obstacle: Obstacle): void {
    const [x, z] = obstacle.centre;
    const reach = Math.hypot(...obstacle.half) + obstacle.radius + WIDEST_WALKER;
    for (let row = this.bucket(z - reach); row <= this.bucket(z + reach); row++) {
      for (let column = this.bucket(x - reach); column <= this.bucket(x + reach); column++) {
        this.buckets[row * this.across + column]?.push(obstacle);
      }
    }
  }

  private bucket(coordinate: number): number {
    return clamp(Math.floor((coordinate + this.ground.size / 2) / BUCKET), 0, this.across - 1);
  }
}
