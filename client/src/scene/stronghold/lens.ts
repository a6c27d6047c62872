// Aims the camera from above, and maps between the ground and the screen.

import { MathUtils, type PerspectiveCamera, Vector3, type Vector3Like } from 'three';
import type { Point } from '../../state/stronghold';
import { DISTANCES } from './vantage';

const FIELD_OF_VIEW = 34;
/** In degrees. Close up it stoops, to show faces and doors. */
const PITCH = { closest: 44, usual: 55 };
/** Each guess at the ground under a pixel goes half way to the height found by the last, which settles on a steep face too. */
const GUESSES = 16;

export type Corners = [Point, Point, Point, Point];

const point = new Vector3();

export class Lens {
  /** Of the picture, in the page's pixels. */
  width = 1;
  height = 1;
  private level = 0;
  private readonly pixel = { x: 0, y: 0, scale: 0, isInView: false };

  constructor(
    private readonly camera: PerspectiveCamera,
    private readonly surfaceAt: (x: number, z: number) => number,
  ) {}

  aim(focus: Vector3Like, distance: number): void {
    const { camera } = this;
    const rise = MathUtils.smoothstep(distance, DISTANCES.closest, DISTANCES.opening);
    const pitch = MathUtils.degToRad(MathUtils.lerp(PITCH.closest, PITCH.usual, rise));
    this.level = focus.y;
    camera.position.set(focus.x, focus.y + distance * Math.sin(pitch), focus.z + distance * Math.cos(pitch));
    camera.lookAt(focus.x, focus.y, focus.z);
    // On a screen that stands upright, the field of view is that of its width.
    const tangent = Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2)) / Math.sqrt(Math.min(1, camera.aspect));
    camera.fov = MathUtils.radToDeg(2 * Math.atan(tangent));
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  /** Where a point is on the screen, and how many pixels a unit takes there. The next call overwrites the answer. */
  project(x: number, y: number, z: number, margin = 0): Readonly<Lens['pixel']> {
    const { camera, pixel, width, height } = this;
    point.set(x, y, z).applyMatrix4(camera.matrixWorldInverse);
    pixel.scale = ((camera.projectionMatrix.elements[5] ?? 1) * height) / 2 / -point.z;
    pixel.x = width / 2 + point.x * pixel.scale;
    pixel.y = height / 2 - point.y * pixel.scale;
    const room = margin * pixel.scale;
    pixel.isInView =
      point.z < 0 && pixel.x > -room && pixel.x < width + room && pixel.y > -room && pixel.y < height + room;
    return pixel;
  }

  /** What would lie under a pixel if all the ground were at one height: by default, that of the focus. */
  levelAt(x: number, y: number, level = this.level): Point {
    const { position } = this.camera;
    point.set((x / this.width) * 2 - 1, 1 - (y / this.height) * 2, 0);
    point.unproject(this.camera).sub(position);
    const along = (level - position.y) / point.y;
    return [position.x + point.x * along, position.z + point.z * along];
  }

  groundAt(x: number, y: number): Point {
    let { level } = this;
    for (let guess = 0; guess < GUESSES; guess++)
      level = (level + this.surfaceAt(...this.levelAt(x, y, level))) / 2;
    return this.levelAt(x, y, level);
  }

  /** Clockwise from the top left. */
  corners(): Corners {
    const { width, height } = this;
    return [this.levelAt(0, 0), this.levelAt(width, 0), this.levelAt(width, height), this.levelAt(0, height)];
  }
}
