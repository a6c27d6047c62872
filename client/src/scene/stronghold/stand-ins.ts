// For each look in a crowd, a coarse figure that stands and another that walks, whose poses the whole crowd borrows.

import type { BufferGeometry } from 'three';
import type { Actor } from '../actors/actor';
import { settleBones } from '../actors/throngs';
import type { Figure } from '../bodies/figure';
import { Figures } from '../bodies/figures';
import type { Venue } from '../venue';

/** The page's seconds from one pose to the next. */
const POSE_EVERY = { walking: 1 / 25, standing: 1 / 8 };

class StandIn {
  private posedAt = Number.NEGATIVE_INFINITY;
  private livedAt: number | undefined;

  constructor(readonly figure: Figure) {
    // It is grown before it is seen.
    figure.update(1, 0);
  }

  pose(speed: number, { seconds, lived }: Clocks): void {
    if (seconds - this.posedAt < POSE_EVERY[speed > 0 ? 'walking' : 'standing']) return;
    this.figure.update(lived - (this.livedAt ?? lived), speed);
    settleBones(this.figure);
    this.posedAt = seconds;
    this.livedAt = lived;
  }
}

/** The page's time, and the world's. */
export interface Clocks {
  seconds: number;
  lived: number;
}

export class StandIns {
  private readonly figures: Figures;
  /** By the model of those whom they stand in for. */
  private readonly pairs = new Map<BufferGeometry, Record<'standing' | 'walking', StandIn>>();

  constructor(
    { pack, stage }: Pick<Venue, 'pack' | 'stage'>,
    private readonly clocks: Clocks,
  ) {
    this.figures = new Figures(pack, () => stage.materials.createBody(), true);
  }

  /** A figure of the actor's look and gait, posed for this frame. The first to ask sets its pace. */
  posedFor(actor: Actor): Figure {
    const { speed } = actor.unit;
    const standIn = this.pairFor(actor)[speed > 0 ? 'walking' : 'standing'];
    standIn.pose(speed, this.clocks);
    return standIn.figure;
  }

  shapeFor(actor: Actor): Figure {
    return this.pairFor(actor).standing.figure;
  }

  clear(): void {
    for (const look of this.pairs.keys()) this.dismiss(look);
    this.figures.dispose();
  }

  private pairFor({ figure, role }: Actor) {
    const look = figure.mesh.geometry;
    const known = this.pairs.get(look);
    if (known) return known;
    const create = () => new StandIn(this.figures.create(role.body, role.scale, role.attire));
    const pair = { standing: create(), walking: create() };
    this.pairs.set(look, pair);
    look.addEventListener('dispose', () => this.dismiss(look));
    return pair;
  }

  private dismiss(look: BufferGeometry): void {
    for (const { figure } of Object.values(this.pairs.get(look) ?? {})) figure.dispose();
    this.pairs.delete(look);
  }
}
