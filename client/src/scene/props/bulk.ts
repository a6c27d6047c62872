// Marks buildings, so that one in the camera's way dissolves whole instead of showing its insides through a hole.

import { Box3, BufferAttribute, type BufferGeometry, type Matrix4, Sphere, Vector3 } from 'three';
import type { Prop } from '../../generated/Prop';

/** The upright cylinder that a building fills, in its own frame. */
export interface Bulk {
  /** The middle of its top. */
  readonly top: Vector3;
  readonly radius: number;
}

/** A building is at least this tall, and its footprint this far from middle to edge. */
const BUILDING = { height: 3, thickness: 1 };
/** What is left of a building that is cut away, to show where the hero cannot walk. */
export const STUMP_HEIGHT = 0.72;
/** Eaves and corners are left outside the cylinder. */
const SNUGNESS = 0.72;

export function bulkOf({ footprint }: Prop, geometry: BufferGeometry): Bulk | undefined {
  if (!footprint.some(({ half, radius }) => Math.min(...half) + radius >= BUILDING.thickness))
    return undefined;
  const bounds = new Box3().setFromArray(geometry.getAttribute('position').array);
  if (bounds.max.y < BUILDING.height) return undefined;
  bounds.min.y = bounds.max.y;
  const { center, radius } = bounds.getBoundingSphere(new Sphere());
  return { top: center, radius: radius * SNUGNESS };
}

/** Gives a prop a radius below 0, so that the stage never cuts it open. */
export function spare(geometry: BufferGeometry): BufferGeometry {
  const { count } = geometry.getAttribute('position');
  return geometry.setAttribute('bulk', new BufferAttribute(new Float32Array(count * 4).fill(-1), 4));
}

/** Spares what is too low to hide a hero. */
export function spareIfLow(geometry: BufferGeometry): BufferGeometry {
  const position = geometry.getAttribute('position');
  if (new Box3().setFromArray(position.array).max.y >= BUILDING.height) return geometry;
  return spare(geometry);
}

/** Gives every vertex the `bulk` that the stage's cut-out reads: world x and z, radius, and its stump's top. */
export function markBulk(geometry: BufferGeometry, bulk: Bulk | undefined, matrix: Matrix4): BufferGeometry {
  if (!bulk && geometry.hasAttribute('bulk')) return geometry;
  const marks = new BufferAttribute(new Float32Array(geometry.getAttribute('position').count * 4), 4);
  if (bulk) {
    const { x, y, z } = new Vector3().copy(bulk.top).setY(STUMP_HEIGHT).applyMatrix4(matrix);
    const radius = bulk.radius * matrix.getMaxScaleOnAxis();
    for (let vertex = 0; vertex < marks.count; vertex++) marks.setXYZW(vertex, x, z, radius, y);
  }
  return geometry.setAttribute('bulk', marks);
}
