// The view through the hero's eyes, which the orbiting camera glides into and out of.

import { Euler, MathUtils, type PerspectiveCamera, Quaternion, Vector3, type Vector3Like } from 'three';

const { clamp, degToRad, lerp, smoothstep } = MathUtils;

/** Wide, and looking a little down, so that a telegraph at the hero's feet is in the picture. */
const FIELD_OF_VIEW = 68;
const RESTING_PITCH = degToRad(12);
const PITCHES = { up: degToRad(-70), down: degToRad(80) };
const EYE_HEIGHT = 1.9;
const NEAR_PLANE = 0.2;
const GLIDE_SECONDS = 0.4;
/** From this far into the glide, the hero's own body would fill the picture. */
const INSIDE = 0.75;

const eyes = new Vector3();
const angles = new Euler(0, 0, 0, 'YXZ');
const gaze = new Quaternion();

export class FirstPerson {
  /** From 0 in orbit to 1 behind the eyes. */
  private progress = 0;
  /** In radians below level. */
  private pitch = RESTING_PITCH;
  private readonly orbitNearPlane: number;

  constructor(private readonly camera: PerspectiveCamera) {
    this.orbitNearPlane = camera.near;
  }

  get isInside(): boolean {
    return this.progress >= INSIDE;
  }

  tilt(downwards: number): void {
    this.pitch = clamp(this.pitch + downwards, PITCHES.up, PITCHES.down);
  }

  glide(dt: number, isWanted: boolean): void {
    this.progress = clamp(this.progress + (isWanted ? dt : -dt) / GLIDE_SECONDS, 0, 1);
    if (this.progress === 0) this.pitch = RESTING_PITCH;
  }

  /** Draws the camera in from where the orbit has just put it. */
  aim(feet: Vector3Like, facing: number): void {
    const { camera } = this;
    const share = smoothstep(this.progress, 0, 1);
    const near = share > 0 ? NEAR_PLANE : this.orbitNearPlane;
    if (share === 0 && camera.near === near) return;
    camera.position.lerp(eyes.set(feet.x, feet.y + EYE_HEIGHT, feet.z), share);
    // A camera looks along its own -z, which is half a turn from the way that a body faces.
    camera.quaternion.slerp(gaze.setFromEuler(angles.set(-this.pitch, facing + Math.PI, 0)), share);
    camera.fov = lerp(camera.fov, FIELD_OF_VIEW, share);
    camera.near = near;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }
}
