// Keeps the squares of land near a point built, a little in each frame, and lets the far ones go.

import type { Vector3Like } from 'three';

/** Makes the square whose north-west corner is given. It yields wherever it can be paused. */
export type BuildTile<T> = (west: number, north: number) => Iterator<void, T>;

interface Square {
  readonly key: number;
  readonly west: number;
  readonly north: number;
}

export interface Tile<T> extends Square {
  readonly content: T;
}

/** The point moves this far between plans, so tiles are built this far ahead of need and a little more. */
const STRIDE = 3;
const KEYS_PER_ROW = 1 << 14;

export class Tiles<T> {
  readonly built: Tile<T>[] = [];
  private readonly known = new Set<number>();
  /** The nearest is last. */
  private readonly wanted: Square[] = [];
  private underway: { square: Square; steps: Iterator<void, T> } | undefined;
  private readonly planned = { x: Number.POSITIVE_INFINITY, z: 0, reach: 0 };

  constructor(
    private readonly side: number,
    private readonly build: BuildTile<T>,
    private readonly drop: (content: T) => void,
  ) {}

  /** Builds towards having every tile within `reach`, nearest first, until `deadline`. Returns whether it did any. */
  refresh(centre: Vector3Like, reach: number, deadline: number): boolean {
    const { x, z, reach: before } = this.planned;
    if (Math.hypot(centre.x - x, centre.z - z) + Math.abs(reach - before) > STRIDE) this.plan(centre, reach);
    // One step is always taken, so that a slow machine still catches up.
    if (!this.step()) return false;
    while (performance.now() < deadline && this.step());
    return true;
  }

  /** Builds afresh the tiles that have gone stale, and any under way. Each stays until its successor is ready. */
  renew(isStale: (content: T) => boolean): void {
    for (const { key, content } of this.built) if (isStale(content)) this.known.delete(key);
    if (this.underway) this.known.delete(this.underway.square.key);
    this.planned.x = Number.POSITIVE_INFINITY;
  }

  /** From a point to the nearest part of a square. */
  distance({ west, north }: Square, { x, z }: Vector3Like): number {
    const across = Math.max(west - x, x - west - this.side, 0);
    const down = Math.max(north - z, z - north - this.side, 0);
    return Math.sqrt(across * across + down * down);
  }

  dispose(): void {
    this.wanted.length = 0;
    while (this.step());
    for (const { content } of this.built.splice(0)) this.drop(content);
  }

  private step(): boolean {
    if (!this.underway) {
      const square = this.wanted.pop();
      if (!square) return false;
      this.known.add(square.key);
      this.underway = { square, steps: this.build(square.west, square.north) };
    }
    const progress = this.underway.steps.next();
    if (progress.done) {
      this.put({ ...this.underway.square, content: progress.value });
      this.underway = undefined;
    }
    return true;
  }

  private put(tile: Tile<T>): void {
    const stale = this.built.findIndex(({ key }) => key === tile.key);
    if (stale >= 0) for (const { content } of this.built.splice(stale, 1)) this.drop(content);
    this.built.push(tile);
  }

  private plan(centre: Vector3Like, reach: number): void {
    const { side, wanted } = this;
    Object.assign(this.planned, { x: centre.x, z: centre.z, reach });
    const ahead = reach + 2 * STRIDE;
    for (const tile of this.built.splice(0)) {
      if (this.distance(tile, centre) <= ahead + side) this.built.push(tile);
      else {
        this.known.delete(tile.key);
        this.drop(tile.content);
      }
    }
    wanted.length = 0;
    for (let row = Math.floor((centre.z - ahead) / side); row * side < centre.z + ahead; row++) {
      for (let column = Math.floor((centre.x - ahead) / side); column * side < centre.x + ahead; column++) {
        const square = { key: row * KEYS_PER_ROW + column, west: column * side, north: row * side };
        if (!this.known.has(square.key) && this.distance(square, centre) <= ahead) wanted.push(square);
      }
    }
    wanted.sort((a, b) => this.distance(b, centre) - this.distance(a, centre));
  }
}
