// The geometry of the areas that skills cover.

import { MathUtils } from 'three';
import type { Shape } from '../../generated/Shape';

export interface GroundPoint {
  readonly x: number;
  readonly z: number;
}

/** A shape, placed on the ground. */
export interface Area {
  readonly shape: Shape;
  readonly centre: GroundPoint;
  readonly facing: number;
}

/** A box in a shape's own frame, reaching `side` each way, and from `back` to `front` along its facing. */
export interface Bounds {
  side: number;
  back: number;
  front: number;
}

/** How far a point lies outside an area: negative within it. */
export function distanceTo({ shape, centre, facing }: Area, point: GroundPoint): number {
  const dx = point.x - centre.x;
  const dz = point.z - centre.z;
  const aside = Math.abs(dx * Math.cos(facing) - dz * Math.sin(facing));
  const ahead = dx * Math.sin(facing) + dz * Math.cos(facing);
  const away = Math.hypot(dx, dz);
  if ('circle' in shape) return away - shape.circle.radius;
  if ('ring' in shape) return Math.max(shape.ring.inner - away, away - shape.ring.outer);
  if ('line' in shape) {
    const pastSide = aside - shape.line.width / 2;
    const pastEnd = Math.max(-ahead, ahead - shape.line.length);
    return Math.hypot(Math.max(pastSide, 0), Math.max(pastEnd, 0)) + Math.min(Math.max(pastSide, pastEnd), 0);
  }
  const angle = MathUtils.degToRad(shape.cone.half_angle);
  const sine = Math.sin(angle);
  const cosine = Math.cos(angle);
  const alongEdge = MathUtils.clamp(aside * sine + ahead * cosine, 0, shape.cone.radius);
  const toEdge = Math.hypot(aside - sine * alongEdge, ahead - cosine * alongEdge);
  return Math.max(away - shape.cone.radius, aside * cosine > ahead * sine ? toEdge : -toEdge);
}

export function boundsOf(shape: Shape): Bounds {
  if ('line' in shape) return { side: shape.line.width / 2, back: 0, front: shape.line.length };
  if ('cone' in shape) {
    const { radius, half_angle } = shape.cone;
    return { side: radius * Math.sin(MathUtils.degToRad(half_angle)), back: 0, front: radius };
  }
  const radius = 'circle' in shape ? shape.circle.radius : shape.ring.outer;
  return { side: radius, back: -radius, front: radius };
}

/** How far an area reaches from its centre in the direction `heading`. */
export function reachOf({ shape, facing }: Area, heading: number): number {
  if ('circle' in shape) return shape.circle.radius;
  if ('ring' in shape) return shape.ring.outer;
  const off = Math.acos(Math.cos(heading - facing));
  if ('line' in shape)
    return Math.max(0, shape.line.length * Math.cos(off)) + (shape.line.width / 2) * Math.sin(off);
  const pastEdge = Math.max(0, off - MathUtils.degToRad(shape.cone.half_angle));
  return Math.max(0, shape.cone.radius * Math.cos(pastEdge));
}

/** The point that lies `left` and `ahead` of an area's centre. */
export function pointOf({ centre, facing }: Area, left: number, ahead: number): GroundPoint {
  return {
    x: centre.x + left * Math.cos(facing) + ahead * Math.sin(facing),
    z: centre.z - left * Math.sin(facing) + ahead * Math.cos(facing),
  };
}

/** At most `most` points inside an area, loosely `spacing` apart, or further where that would be too many. */
export function scatterIn(area: Area, spacing: number, most: number): GroundPoint[] {
  const { side, back, front } = boundsOf(area.shape);
  const step = Math.max(spacing, Math.sqrt((2 * side * (front - back)) / most));
  const columns = Math.max(1, Math.round((2 * side) / step));
  const rows = Math.max(1, Math.round((front - back) / step));
  const within = (cell: number, cells: number) => (cell + MathUtils.randFloat(0.2, 0.8)) / cells;
  return Array.from({ length: columns * rows }, (_, cell) => {
    const left = MathUtils.lerp(-side, side, within(cell % columns, columns));
    return pointOf(area, left, MathUtils.lerp(back, front, within(Math.floor(cell / columns), rows)));
  })
    .filter((point) => distanceTo(area, point) < 0)
    .slice(0, most);
}
