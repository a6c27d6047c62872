// Draws a kingdom's hundreds of bodies: each look in one call, and in a crowd, one pose shared by all who merely walk.

import { MathUtils } from 'three';
import { world } from '../../state/world';
import type { Actor } from '../actors/actor';
import { Mounds } from '../actors/mounds';
import type { Stagecraft } from '../actors/stagehand';
import { settleBones, Throngs } from '../actors/throngs';
import type { Lookout } from './lookout';
import { StandIns } from './stand-ins';
import { DISTANCES } from './vantage';

/** Up to this many in the picture, every body has a pose of its own on every frame. */
const CROWD = 20;
/** How many of the bodies that fight or fall are posed in a frame. They take turns. */
const BUSY_POSES = 8;
/** Out of the picture, one that is busy is posed on one frame in this many: a multiple of its turn to move. */
const UNSEEN_TURN = 32;
/** With more than so many in the kingdom, those out of the picture are moved on one frame in so many. */
const OFFSTAGE = { crowd: 60, turn: 4 };
const MOST_ADORNED = 16;
/** From further off than this, a crowd is drawn with coarse bodies, and casts no shadows. */
const FURTHEST_DETAIL = 48;
/** From further off than this, a body's shade does for its shadow. */
const FURTHEST_SHADOW = 80;
/** Bodies grow from this distance on, by up to so much of a person's height. */
const GROWTH = { from: 34, most: 0.6 };

/** How many times its size a body is drawn, so that it can be made out from afar. A great beast needs less. */
export function enlargement(size: number, distance: number): number {
  const growth = MathUtils.clamp(MathUtils.inverseLerp(GROWTH.from, DISTANCES.furthest, distance), 0, 1);
  return 1 + (GROWTH.most * growth) / Math.max(1, size);
}

export class Marshal implements Stagecraft {
  private readonly throngs: Throngs;
  private readonly mounds: Mounds;
  private readonly clocks = { seconds: 0, lived: 0 };
  private readonly standIns: StandIns;
  private counts = { seen: 0, busy: 0, adorned: 0 };
  private isCrowded = false;
  /** A busy body is posed on one frame in this many. */
  private turn = 1;
  private frame = 0;

  constructor(private readonly lookout: Lookout) {
    this.throngs = new Throngs(lookout.venue.stage);
    this.mounds = new Mounds(lookout.venue.stage);
    this.standIns = new StandIns(lookout.venue, this.clocks);
  }

  beginFrame(dt: number): void {
    const { seen, busy } = this.counts;
    // A crowd must thin out before it ends, or one body at the picture's edge would switch them all to and fro.
    this.isCrowded = seen > (this.isCrowded ? CROWD * 0.75 : CROWD);
    this.turn = this.isCrowded ? Math.max(1, Math.ceil(busy / BUSY_POSES)) : 1;
    this.counts = { seen: 0, busy: 0, adorned: 0 };
    this.frame++;
    this.clocks.seconds += dt;
    this.clocks.lived += dt * world.speed;
    this.throngs.beginFrame(this.lookout.distance < (this.isCrowded ? FURTHEST_DETAIL : FURTHEST_SHADOW));
    this.mounds.beginFrame();
  }

  framesDue(actor: Actor): number {
    if (actor.isInView || this.lookout.troupe.actors.size <= OFFSTAGE.crowd) return 1;
    return this.isTurnOf(actor, OFFSTAGE.turn) ? OFFSTAGE.turn : 0;
  }

  show(actor: Actor): void {
    const { figure, feet, isInView: wasInView } = actor;
    const { lens, distance } = this.lookout;
    const isFramed = lens.project(feet.x, feet.y, feet.z, 2 * figure.height + figure.radius).isInView;
    actor.isInView = isFramed && figure.veil < 1 && !figure.gone;
    actor.adornments.allow(actor.isInView && this.mayAdorn(actor));
    if (isFramed) this.mounds.draw(actor, this.clocks.lived);
    if (!actor.isInView) {
      if (figure.isAtEase) actor.rest();
      else if (this.isTurnOf(actor, UNSEEN_TURN)) actor.pose();
      return;
    }
    this.counts.seen++;
    figure.root.scale.multiplyScalar(enlargement(actor.size, distance));
    const shape = this.isCrowded && distance > FURTHEST_DETAIL ? this.standIns.shapeFor(actor) : figure;
    const twin = this.isCrowded && figure.isAtEase ? this.standIns.posedFor(actor) : undefined;
    // Creatures of one body may differ in size, which a pose carries.
    if (twin && twin.mesh.scale.x === figure.mesh.scale.x) {
      actor.rest();
      this.throngs.draw(figure, twin, shape);
      return;
    }
    this.counts.busy++;
    if (!wasInView || this.isTurnOf(actor, this.turn)) {
      actor.pose();
      settleBones(figure);
    }
    this.throngs.draw(figure, figure, shape);
  }

  clear(): void {
    this.throngs.clear();
    this.standIns.clear();
    this.mounds.beginFrame();
  }

  private mayAdorn({ unit: { summary } }: Actor): boolean {
    const hasAny = summary.bearing.statuses.length > 0 || summary.vitals.shield > 0;
    return !hasAny || this.counts.adorned++ < MOST_ADORNED;
  }

  private isTurnOf({ unit }: Actor, turn: number): boolean {
    return (this.frame + unit.summary.unit) % turn === 0;
  }
}
