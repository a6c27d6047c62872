// A grid laid over the ground under an area, on which a shader paints that area.

import { BufferAttribute, BufferGeometry, MathUtils } from 'three';
import { type Area, boundsOf, pointOf } from '../outline';

export type HeightAt = (x: number, z: number) => number;

const CELL = 0.6;
/** Which makes at most 2,916 vertices. */
const MOST_CELLS = 53;

/** Its `uv` is the place in the area's own frame, `[left, ahead]`, and it reaches `margin` past the outline. */
export function drape(area: Area, margin: number, heightAt: HeightAt): BufferGeometry {
  const { side, back, front } = boundsOf(area.shape);
  const cellsOver = (length: number) => Math.min(MOST_CELLS, Math.ceil((length + 2 * margin) / CELL));
  const columns = cellsOver(2 * side);
  const rows = cellsOver(front - back);
  const count = (columns + 1) * (rows + 1);
  const positions = new BufferAttribute(new Float32Array(count * 3), 3);
  const places = new BufferAttribute(new Float32Array(count * 2), 2);
  const corners: number[] = [];
  for (let row = 0, vertex = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++, vertex++) {
      const left = MathUtils.lerp(-side - margin, side + margin, column / columns);
      const ahead = MathUtils.lerp(back - margin, front + margin, row / rows);
      const { x, z } = pointOf(area, left, ahead);
      positions.setXYZ(vertex, x, heightAt(x, z), z);
      places.setXY(vertex, left, ahead);
      const beyond = vertex + columns + 1;
      if (row < rows && column < columns)
        corners.push(vertex, beyond, vertex + 1, vertex + 1, beyond, beyond + 1);
    }
  }
  return new BufferGeometry()
    .setAttribute('position', positions)
    .setAttribute('uv', places)
    .setIndex(corners);
}
