// The camera: it orbits a point, eases from one framing to the next, and stays above the land.

import { MathUtils, type PerspectiveCamera, Vector3, type Vector3Like } from 'three';
import { distanceTo, reachOf } from './effects/outline';
import { warnedAreas } from './effects/warned-areas';

const { clamp, damp, degToRad } = MathUtils;

export interface Framing {
  /** In degrees, as is the field of view. */
  pitch: number;
  fieldOfView: number;
  distance: number;
  /** How far above the subject's feet the camera looks. */
  above: number;
  /** How far the player may zoom in, as a share of the distance. */
  closest: number;
  /** Whether it backs away from a warning that would run off the foot of the screen. */
  givesGround?: boolean;
}

export const FRAMINGS = {
  title: { pitch: 7, fieldOfView: 38, distance: 11, above: 0.75, closest: 1 },
  /** Low, to show the roofs and the sky. */
  town: { pitch: 13, fieldOfView: 38, distance: 21, above: 3.3, closest: 0.35 },
  /** Near enough to see a face. */
  talk: { pitch: 14, fieldOfView: 38, distance: 16.5, above: 2.2, closest: 0.35 },
  field: { pitch: 25, fieldOfView: 36, distance: 23, above: 1.9, closest: 0.35 },
  /** Close, so that the boss looms. */
  boss: { pitch: 27, fieldOfView: 36, distance: 23, above: 1.7, closest: 0.85, givesGround: true },
  /** Further back and looking higher, or the boss's head would lie under its own bar. */
  giant: { pitch: 26, fieldOfView: 36, distance: 30, above: 3, closest: 0.7, givesGround: true },
} satisfies Record<string, Framing>;

export const NORTH = Math.PI;
const LOWEST_PITCH = 4;
const HIGHEST_PITCH = 65;
const FURTHEST_ZOOM = 1.5;
const ZOOM_STEP = 1.12;
/** How quickly each thing closes on its goal. */
const FRAMING_RESPONSE = 1.8;
const ZOOM_RESPONSE = 10;
const FOLLOW_RESPONSE = 12;
const CLIMB_RESPONSE = 6;
/** A subject further off than this has not walked there, and the camera cuts to it. */
const CUT_DISTANCE = 12;
const EYE_HEIGHT = 1.2;
const CLEARANCE = 0.8;
const SIGHT_SAMPLES = 6;
/** The ground that shows between the subject and the hotbar, as a share of the camera's distance. */
const FOREGROUND = 0.25;
/** A warning further than this from the subject is someone else's worry. */
const WARNING_RANGE = 8;
/** To show one more unit of foreground, the camera slides back and draws away by this much. */
const RETREAT = { slide: 0.75, distance: 0.8, longest: 5.5 };
/** It gives ground within a wind-up, and takes it back too slowly to bob between two. */
const RETREAT_RESPONSE = 3.6;
const RETURN_RESPONSE = 0.7;

export class OrbitCamera {
  /** It looks along `[sin, cos]` of this. */
  facing = NORTH;
  /** How far round from that it stands for the moment, which turns none of the player's keys. */
  swing = 0;
  private readonly framing: Framing = { ...FRAMINGS.title };
  private readonly pivot = new Vector3(Number.POSITIVE_INFINITY, 0, 0);
  /** The player's own changes to the framing: degrees of pitch, and a multiple of the distance. */
  private tilt = 0;
  private wantedZoom = 1;
  private currentZoom = 1;
  /** How far it has risen to see over a hill. */
  private lift = 0;
  /** How much more foreground it shows than its framing does. */
  private retreat = 0;

  constructor(
    private readonly camera: PerspectiveCamera,
    private readonly surfaceAt: (x: number, z: number) => number,
  ) {}

  /** Whether it has come to rest as near as the player may bring it. */
  get isClosest(): boolean {
    return this.currentZoom < this.framing.closest * Math.sqrt(ZOOM_STEP);
  }

  /** In radians. */
  turn(sideways: number, upwards: number): void {
    const { pitch } = this.framing;
    this.facing += sideways;
    this.tilt = clamp(this.tilt + MathUtils.radToDeg(upwards), LOWEST_PITCH - pitch, HIGHEST_PITCH - pitch);
  }

  zoom(steps: number): void {
    this.wantedZoom = clamp(this.wantedZoom * ZOOM_STEP ** steps, this.framing.closest, FURTHEST_ZOOM);
  }

  /** Forgets what the player has done to it. */
  reset(): void {
    this.facing = NORTH;
    this.tilt = 0;
    this.wantedZoom = 1;
  }

  update(dt: number, subject: Vector3Like, goal: Framing, shake: Vector3Like): void {
    const { camera, pivot, framing } = this;
    const seconds = pivot.distanceTo(subject) > CUT_DISTANCE ? Number.POSITIVE_INFINITY : dt;
    if (seconds !== dt) pivot.copy(subject);
    this.ease(seconds, subject, goal);

    const pitch = degToRad(clamp(framing.pitch + this.tilt, LOWEST_PITCH, HIGHEST_PITCH));
    const distance = framing.distance * this.currentZoom + this.retreat * RETREAT.distance;
    const slide = this.retreat * RETREAT.slide;
    const back = distance * Math.cos(pitch) + slide;
    const aim = pivot.y + MathUtils.lerp(EYE_HEIGHT, framing.above, Math.min(1, this.currentZoom) ** 2);
    const { position } = camera;
    const heading = this.facing + this.swing;
    position.set(
      pivot.x - Math.sin(heading) * back,
      aim + distance * Math.sin(pitch),
      pivot.z - Math.cos(heading) * back,
    );
    this.lift = damp(this.lift, Math.max(0, this.clearHeight() - position.y), CLIMB_RESPONSE, seconds);
    position.y = Math.max(position.y + this.lift, this.floorAt(position.x, position.z));
    camera.lookAt(pivot.x - Math.sin(heading) * slide, aim, pivot.z - Math.cos(heading) * slide);
    position.add(shake);
    camera.fov = framing.fieldOfView;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  private ease(dt: number, subject: Vector3Like, goal: Framing): void {
    const { pivot, framing } = this;
    pivot.x = damp(pivot.x, subject.x, FOLLOW_RESPONSE, dt);
    pivot.z = damp(pivot.z, subject.z, FOLLOW_RESPONSE, dt);
    pivot.y = damp(pivot.y, subject.y, CLIMB_RESPONSE, dt);
    framing.pitch = damp(framing.pitch, goal.pitch, FRAMING_RESPONSE, dt);
    framing.fieldOfView = damp(framing.fieldOfView, goal.fieldOfView, FRAMING_RESPONSE, dt);
    framing.distance = damp(framing.distance, goal.distance, FRAMING_RESPONSE, dt);
    framing.above = damp(framing.above, goal.above, FRAMING_RESPONSE, dt);
    framing.closest = damp(framing.closest, goal.closest, FRAMING_RESPONSE, dt);
    this.currentZoom = damp(this.currentZoom, Math.max(this.wantedZoom, framing.closest), ZOOM_RESPONSE, dt);
    const wanted = goal.givesGround ? Math.min(this.hiddenWarning(), RETREAT.longest) : 0;
    this.retreat = damp(this.retreat, wanted, wanted > this.retreat ? RETREAT_RESPONSE : RETURN_RESPONSE, dt);
  }

  /** How far the warnings about the subject run past the foreground of the framing. */
  private hiddenWarning(): number {
    const { pivot } = this;
    const back = this.facing + Math.PI;
    const foreground = this.framing.distance * this.currentZoom * FOREGROUND;
    let hidden = 0;
    for (const area of warnedAreas) {
      if (distanceTo(area, pivot) > WARNING_RANGE) continue;
      const start = (area.centre.x - pivot.x) * Math.sin(back) + (area.centre.z - pivot.z) * Math.cos(back);
      hidden = Math.max(hidden, start + reachOf(area, back) - foreground);
    }
    return hidden;
  }

  /** The lowest that the camera can be and see the subject's head over the land between. */
  private clearHeight(): number {
    const { pivot } = this;
    const { position } = this.camera;
    const eye = pivot.y + EYE_HEIGHT;
    let height = Number.NEGATIVE_INFINITY;
    for (let sample = 1; sample <= SIGHT_SAMPLES; sample++) {
      const share = sample / SIGHT_SAMPLES;
      const x = MathUtils.lerp(pivot.x, position.x, share);
      const z = MathUtils.lerp(pivot.z, position.z, share);
      height = Math.max(height, eye + (this.floorAt(x, z) - eye) / share);
    }
    return height;
  }

  private floorAt(x: number, z: number): number {
    return this.surfaceAt(x, z) + CLEARANCE;
  }
}
