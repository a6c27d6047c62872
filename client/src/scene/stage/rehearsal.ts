// Draws the empty batches once. A driver finishes a shader only at its first real draw, which would stall a fight.

import { InstancedBufferGeometry, InstancedMesh, Mesh, type Object3D } from 'three';

/** Calls `draw` with one stray copy in every empty batch, so draw again before the picture is shown. */
export function rehearse(scene: Object3D, draw: () => void): void {
  const meshes = new Set<InstancedMesh>();
  const geometries = new Set<InstancedBufferGeometry>();
  scene.traverseVisible((object) => {
    if (!(object instanceof Mesh)) return;
    const { geometry } = object;
    if (object instanceof InstancedMesh && object.count === 0) meshes.add(object);
    if (geometry instanceof InstancedBufferGeometry && geometry.instanceCount === 0) geometries.add(geometry);
  });
  const fill = (copies: number) => {
    for (const mesh of meshes) mesh.count = copies;
    for (const geometry of geometries) geometry.instanceCount = copies;
  };
  fill(1);
  draw();
  fill(0);
}
