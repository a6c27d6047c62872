// Puts each body in the picture at the least cost: those far off are posed less often, and those out of it not drawn.

import { Frustum, Matrix4, Sphere } from 'three';
import type { Venue } from '../venue';
import type { Actor } from './actor';
import { Mounds } from './mounds';
import { ShadowRation } from './shadow-ration';
import { settleBones, Throngs } from './throngs';

/** The longest time between two poses, in seconds. Where a body stands is updated on every frame. */
const POSE_EVERY = { near: 0, crowded: 1 / 30, far: 1 / 15, unseen: 1 / 4 };
/** From the camera. */
const FAR = 42;
/** Beyond this many in the picture, townsfolk and lesser creatures take turns to be posed. */
const CROWD = 12;
/** Room for a gesture's reach and a shadow: so many sizes of the body, and a margin for the camera's turn. */
const ROOM = { sizes: 1.5, margin: 2.5 };

const projection = new Matrix4();
const bounds = new Sphere();

/** What a troupe asks of whoever draws it. */
export interface Stagecraft extends Pick<Stagehand, 'beginFrame' | 'show' | 'clear'> {
  /** How many frames an actor is to live in this one. With none, it is left as it is. */
  framesDue?(actor: Actor): number;
}

export class Stagehand {
  private readonly frustum = new Frustum();
  private readonly throngs: Throngs;
  private readonly mounds: Mounds;
  private readonly shadows = new ShadowRation();
  private seen = 0;
  private isCrowded = false;
  private clock = 0;
  private dt = 0;

  constructor(private readonly venue: Venue) {
    this.throngs = new Throngs(venue.stage);
    this.mounds = new Mounds(venue.stage);
  }

  beginFrame(dt: number): void {
    const { projectionMatrix, matrixWorldInverse } = this.venue.stage.camera;
    this.frustum.setFromProjectionMatrix(projection.multiplyMatrices(projectionMatrix, matrixWorldInverse));
    this.isCrowded = this.seen > CROWD;
    this.seen = 0;
    this.clock += dt;
    this.dt = dt;
    if (!this.throngs.isPrimed) this.prime();
    this.throngs.beginFrame();
    this.shadows.beginFrame();
    this.mounds.beginFrame();
  }

  show(actor: Actor): void {
    const { figure, role, isInView: wasInView } = actor;
    const isInView = this.sees(actor);
    const isPosed = (isInView && !wasInView) || this.isDue(actor, isInView);
    actor.isInView = isInView;
    if (isPosed) actor.pose();
    this.mounds.draw(actor, this.clock);
    if (!isInView) {
      figure.root.removeFromParent();
      return;
    }
    this.seen++;
    if (role.rank === 'npc')
      figure.isShadowless = !this.shadows.grants(this.venue.effects.focus.distanceTo(actor.feet));
    if (role.creature) {
      if (isPosed) settleBones(figure);
      this.throngs.draw(figure);
    } else if (!figure.root.parent) {
      this.venue.stage.scene.add(figure.root);
    }
  }

  clear(): void {
    this.throngs.clear();
    this.mounds.beginFrame();
  }

  private prime(): void {
    const [any] = Object.values(this.venue.pack.creatures);
    if (!any) return;
    const figure = this.venue.figures.create(any.body);
    this.throngs.prime(figure);
    figure.dispose();
  }

  private sees({ feet, figure }: Actor): boolean {
    bounds.center.copy(feet).y += figure.height / 2;
    bounds.radius = Math.max(figure.height, figure.radius) * ROOM.sizes + ROOM.margin;
    return figure.veil < 1 && !figure.gone && this.frustum.intersectsSphere(bounds);
  }

  /** Each unit keeps its own beat, so that a crowd's poses spread over the frames. */
  private isDue(actor: Actor, isInView: boolean): boolean {
    const every = isInView ? this.poseEvery(actor) : POSE_EVERY.unseen;
    if (every <= this.dt) return true;
    return (this.clock + actor.unit.summary.unit * Math.SQRT2) % every < this.dt;
  }

  private poseEvery({ feet, role }: Actor): number {
    if (role.rank === 'boss') return POSE_EVERY.near;
    if (this.venue.stage.camera.position.distanceTo(feet) > FAR) return POSE_EVERY.far;
    const isLesser = role.rank === 'npc' || (role.rank === 'creature' && role.creature?.role !== 'elite');
    return this.isCrowded && isLesser ? POSE_EVERY.crowded : POSE_EVERY.near;
  }
}
