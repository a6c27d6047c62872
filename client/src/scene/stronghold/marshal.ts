// Draws a kingdom's hundreds of bodies: each look in one call, and in a crowd, one pose shared by all who merely walk.

import { type BufferGeometry, MathUtils } from 'three';
import type { Actor } from '../actors/actor';
import { Mounds } from '../actors/mounds';
import type { Stagecraft } from '../actors/stagehand';
import { settleBones, Throngs } from '../actors/throngs';
import type { Figure } from '../bodies/figure';
import type { Lookout } from './lookout';
import { DISTANCES } from './vantage';

/** Up to this many in the picture, every body has a pose of its own on every frame. */
const CROWD = 20;
/** How many of the bodies that fight or fall are posed in a frame. They take turns. */
const BUSY_POSES = 14;
/** Out of the picture, one that is busy is posed on one frame in this many. */
const UNSEEN_TURN = 30;
const MOST_ADORNED = 16;
/** From further off than this, a body's shade does for its shadow. */
const FURTHEST_SHADOW = 80;
/** Bodies grow from this distance on, by up to so much of a person's height. */
const GROWTH = { from: 34, most: 0.75 };

/** How many times its size a body is drawn, so that it can be made out from afar. A great beast needs less. */
export function enlargement(size: number, distance: number): number {
  const growth = MathUtils.clamp(MathUtils.inverseLerp(GROWTH.from, DISTANCES.furthest, distance), 0, 1);
  return 1 + (GROWTH.most * growth) / Math.max(1, size);
}

interface Models {
  standing?: Figure;
  walking?: Figure;
}

export class Marshal implements Stagecraft {
  private readonly throngs: Throngs;
  private readonly mounds: Mounds;
  /** For each look, those who have been posed at ease in this frame. */
  private readonly models = new Map<BufferGeometry, Models>();
  private counts = { seen: 0, busy: 0, adorned: 0 };
  private isCrowded = false;
  /** A busy body is posed on one frame in this many. */
  private turn = 1;
  private frame = 0;
  private clock = 0;

  constructor(private readonly lookout: Lookout) {
    this.throngs = new Throngs(lookout.venue.stage);
    this.mounds = new Mounds(lookout.venue.stage);
  }

  beginFrame(dt: number): void {
    const { seen, busy } = this.counts;
    this.isCrowded = seen > CROWD;
    this.turn = this.isCrowded ? Math.max(1, Math.ceil(busy / BUSY_POSES)) : 1;
    this.counts = { seen: 0, busy: 0, adorned: 0 };
    this.frame++;
    this.clock += dt;
    this.models.clear();
    this.throngs.beginFrame(this.lookout.distance < FURTHEST_SHADOW);
    this.mounds.beginFrame();
  }

  show(actor: Actor): void {
    const { figure, feet, isInView: wasInView } = actor;
    const { lens, distance } = this.lookout;
    const isFramed = lens.project(feet.x, feet.y, feet.z, 2 * figure.height + figure.radius).isInView;
    actor.isInView = isFramed && figure.veil < 1 && !figure.gone;
    actor.adornments.allow(actor.isInView && this.mayAdorn(actor));
    if (isFramed) this.mounds.draw(actor, this.clock);
    if (!actor.isInView) {
      if (figure.isAtEase) actor.rest();
      else if (this.isTurnOf(actor, UNSEEN_TURN)) actor.pose();
      return;
    }
    this.counts.seen++;
    figure.root.scale.multiplyScalar(enlargement(actor.size, distance));
    if (this.isCrowded && figure.isAtEase) {
      this.throngs.draw(figure, this.modelFor(actor));
      return;
    }
    this.counts.busy++;
    if (!wasInView || this.isTurnOf(actor, this.turn)) pose(actor);
    this.throngs.draw(figure);
  }

  clear(): void {
    this.throngs.clear();
    this.mounds.beginFrame();
  }

  private mayAdorn({ unit: { summary } }: Actor): boolean {
    const hasAny = summary.bearing.statuses.length > 0 || summary.vitals.shield > 0;
    return !hasAny || this.counts.adorned++ < MOST_ADORNED;
  }

  private isTurnOf({ unit }: Actor, turn: number): boolean {
    return (this.frame + unit.summary.unit) % turn === 0;
  }

  /** The first of a look to stand or to walk in a frame is the model for the rest. */
  private modelFor(actor: Actor): Figure {
    const { figure, unit } = actor;
    const gait = unit.speed > 0 ? 'walking' : 'standing';
    const models = this.models.get(figure.mesh.geometry) ?? {};
    const model = models[gait];
    if (model?.height === figure.height) {
      actor.rest();
      return model;
    }
    pose(actor);
    models[gait] ??= figure;
    this.models.set(figure.mesh.geometry, models);
    return figure;
  }
}

function pose(actor: Actor): void {
  actor.pose();
  settleBones(actor.figure);
}
