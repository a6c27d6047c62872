// The ruler's view from above: it obeys the keys and the windows, and tells the stage and the minimap what it sees.

import { MathUtils, Vector3 } from 'three';
import type { Controls } from '../../input/controls';
import { settings } from '../../state/settings';
import { gaze, reign, view } from '../../state/stronghold';
import { world } from '../../state/world';
import type { Troupe } from '../actors/troupe';
import type { Overlook } from '../stage/stage';
import type { Venue } from '../venue';
import { type Corners, Lens } from './lens';
import { Vantage } from './vantage';

/** In camera distances a second, so that the picture slides at one pace at any zoom. */
const PAN_SPEED = 0.95;
const ZOOM_STEPS_PER_SECOND = 8;
const CLIMB_RESPONSE = 3;
/** The minimap is not told of a smaller move. */
const NOTICEABLE_MOVE = 0.05;
/** Further off than this, the camera no longer feels a blow. */
const FURTHEST_JOLT = 40;

export class Lookout implements Overlook {
  /** The ground at the middle of the picture. */
  readonly focus = new Vector3();
  /** Added to the camera's place, for whoever shakes the whole land. */
  readonly shake = new Vector3();
  readonly vantage = new Vantage();
  readonly lens: Lens;
  reach = 0;
  private isArriving = true;

  constructor(
    readonly venue: Venue,
    readonly troupe: Troupe,
    private readonly controls: Controls,
  ) {
    const { camera, renderer } = venue.stage;
    const canvas = renderer.domElement;
    this.lens = new Lens(camera, venue.surfaceAt);
    // Asking for the size in a frame would make the browser lay the page out again.
    const measure = () =>
      Object.assign(this.lens, { width: canvas.clientWidth, height: canvas.clientHeight });
    new ResizeObserver(measure).observe(canvas);
    measure();
  }

  get distance(): number {
    return this.vantage.distance;
  }

  /** Whether a spot of ground is in the picture, or within `margin` of it. */
  frames(x: number, z: number, margin = 0): boolean {
    return this.lens.project(x, this.venue.heightAt(x, z), z, margin).isInView;
  }

  reset(): void {
    this.vantage.reset();
    this.shake.setScalar(0);
    this.isArriving = true;
  }

  update(dt: number): void {
    const { vantage, focus, lens, venue } = this;
    vantage.radius = venue.pack.kingdoms[reign.peek()?.kingdom ?? '']?.radius ?? 0;
    this.followKeys(dt);
    this.followGaze();
    vantage.update(settings.peek().reducedMotion ? Number.POSITIVE_INFINITY : dt);
    const { x, y: z } = vantage.centre;
    const ground = venue.surfaceAt(x, z);
    focus.set(x, this.isArriving ? ground : MathUtils.damp(focus.y, ground, CLIMB_RESPONSE, dt), z);
    this.isArriving = false;
    lens.aim(focus, vantage.distance);
    this.report(lens.corners());
    const { camera } = venue.stage;
    camera.position.add(this.shake);
    if (vantage.distance < FURTHEST_JOLT) camera.position.add(venue.effects.shake);
    camera.updateMatrixWorld();
  }

  private followKeys(dt: number): void {
    const { controls, vantage } = this;
    const east = Math.sign(controls.axis('left', 'right') + controls.axis('orbit-left', 'orbit-right'));
    const south = Math.sign(controls.axis('forward', 'back') + controls.axis('orbit-up', 'orbit-down'));
    vantage.zoom(controls.axis('zoom-in', 'zoom-out') * ZOOM_STEPS_PER_SECOND * dt);
    if (!east && !south) return;
    const stride = (PAN_SPEED * vantage.distance * dt) / Math.hypot(east, south);
    gaze.value = null;
    vantage.push(east * stride, south * stride);
  }

  private followGaze(): void {
    const wanted = gaze.peek();
    if (!wanted) return;
    if ('at' in wanted) {
      this.vantage.goTo(wanted.at);
      return;
    }
    const unit = world.units.get(wanted.unit);
    if (unit) this.vantage.goTo([unit.x, unit.z]);
    else gaze.value = null;
  }

  private report(corners: Corners): void {
    const [[x, z]] = corners;
    this.reach = Math.hypot(x - this.focus.x, z - this.focus.z);
    const last = view.peek()?.[0];
    if (!last || Math.hypot(last[0] - x, last[1] - z) > NOTICEABLE_MOVE) view.value = corners;
  }
}
