// A square, drawn many times in one call.

import { Float32BufferAttribute, InstancedBufferGeometry, type Material, Mesh } from 'three';

/** Its `position.xy` runs from -1 to 1; the vertex shader puts each copy in its place. */
export function squares(): InstancedBufferGeometry {
  const geometry = new InstancedBufferGeometry();
  geometry.setAttribute('position', new Float32BufferAttribute([-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0], 3));
  geometry.setIndex([0, 1, 2, 0, 2, 3]);
  geometry.instanceCount = 0;
  return geometry;
}

/** A mesh whose shader decides where it is, so that its bounds say nothing about what is in view. */
export function unculled(geometry: InstancedBufferGeometry, material: Material, renderOrder = 0): Mesh {
  const mesh = new Mesh(geometry, material);
  mesh.frustumCulled = false;
  mesh.renderOrder = renderOrder;
  return mesh;
}
