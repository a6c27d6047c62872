// The solids that are not lofts: balls, boxes and plates.
import { IcosahedronGeometry, OctahedronGeometry } from 'three';
import { colourOf, type Paint, ramp, type Tint } from './paint';
import { hash } from './random';
import { Corner, type Finish, type Surface } from './surface';

export type Pair = readonly [x: number, y: number];

export interface BallOptions extends Finish {
  /** 0, 1 and 2 give 20, 80 and 180 triangles; -1 gives 8. */
  detail?: number;
  /** Moves each corner in or out by up to this share. */
  rough?: number;
  seed?: number;
}

export interface PlateOptions extends Finish {
  /** Where the faces meet, if not at the outline's mean. Every edge must be in sight of it. */
  peak?: Pair;
  /** Repaints the side that faces -z. */
  back?: Tint;
}

const corners = [new Corner(), new Corner(), new Corner(), new Corner()] as const;
const [a, b, c, d] = corners;
const triangle = [a, b, c];
const gem = new OctahedronGeometry().getAttribute('position');
const spheres = [0, 1, 2].map((detail) => new IcosahedronGeometry(1, detail).getAttribute('position'));

/** A ball of radius 1, painted from bottom to top. */
export function drawBall(surface: Surface, paint: Paint, options: BallOptions): void {
  const { detail = 1, rough = 0, seed = 0 } = options;
  const points = spheres[Math.min(detail, spheres.length - 1)] ?? gem;
  let point = 0;
  while (point < points.count) {
    for (const { position, normal, colour } of triangle) {
      const { x, y, z } = normal.fromBufferAttribute(points, point++);
      const bump = hash(Math.round(x * 64), Math.round(y * 64), Math.round(z * 64) + seed * 131) * 2 - 1;
      position.copy(normal).multiplyScalar(1 + rough * bump);
      ramp(paint, y / 2 + 0.5, colour);
    }
    surface.face(a, b, c, undefined, options);
  }
}

/** A centred cube of side 1, painted from bottom to top. */
export function drawBox(surface: Surface, paint: Paint, finish: Finish): void {
  for (let wall = 0; wall < 6; wall++) {
    const axis = wall % 3;
    const outward = wall < 3 ? 1 : -1;
    corners.forEach(({ position, normal, colour }, index) => {
      normal.set(0, 0, 0).setComponent(axis, outward);
      position
        .setComponent(axis, outward / 2)
        .setComponent((axis + 1) % 3, index === 1 || index === 2 ? 0.5 : -0.5)
        .setComponent((axis + 2) % 3, index >= 2 ? 0.5 : -0.5);
      ramp(paint, position.y + 0.5, colour);
    });
    surface.face(a, b, c, d, finish);
  }
}

/** An outline in x and y that swells to a peak on each side, painted from the peak to the edge. */
export function drawPlate(
  surface: Surface,
  outline: readonly Pair[],
  swell: number,
  paint: Paint,
  options: PlateOptions,
): void {
  const mean = (axis: 0 | 1) => outline.reduce((sum, point) => sum + point[axis], 0) / outline.length;
  const [peakX, peakY] = options.peak ?? [mean(0), mean(1)];
  for (const side of [1, -1]) {
    const coat = side < 0 && options.back ? colourOf(options.back) : paint;
    for (const corner of triangle) {
      corner.normal.set(0, 0, side);
      ramp(coat, corner === a ? 0 : 1, corner.colour);
    }
    a.position.set(peakX, peakY, swell * side);
    outline.forEach((from, index) => {
      const to = outline[(index + 1) % outline.length] ?? from;
      b.position.set(from[0], from[1], 0);
      c.position.set(to[0], to[1], 0);
      surface.face(a, b, c, undefined, options);
    });
  }
}
