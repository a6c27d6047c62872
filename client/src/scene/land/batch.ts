// Draws many copies of one geometry in one call, from lists that change as the view does.

import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
  MeshDepthMaterial,
} from 'three';

/** Sixteen numbers of a matrix and three of a colour for each copy. */
export interface Copies {
  readonly matrices: Float32Array;
  readonly colours: Float32Array;
}

const FIRST_CAPACITY = 64;
/** Sharing three's own would have it look for a program again at each change between a batch and a mesh. */
const SHADOW = new MeshDepthMaterial();

export class Batch {
  readonly mesh: InstancedMesh;
  private colours = stream(FIRST_CAPACITY, 3);
  private readonly matrixRange = { start: 0, count: 0 };
  private readonly colourRange = { start: 0, count: 0 };

  constructor(geometry: BufferGeometry, material: Material) {
    this.mesh = new InstancedMesh(geometry, material, 0);
    this.mesh.instanceMatrix = stream(FIRST_CAPACITY, 16);
    this.mesh.instanceColor = this.colours;
    this.mesh.customDepthMaterial = SHADOW;
    this.mesh.frustumCulled = this.mesh.matrixAutoUpdate = false;
    this.mesh.receiveShadow = true;
    this.mesh.visible = false;
  }

  clear(): void {
    this.mesh.count = 0;
  }

  add({ matrices, colours }: Copies): void {
    const { mesh } = this;
    const total = mesh.count + colours.length / 3;
    if (total > this.colours.count) this.grow(total * 2);
    mesh.instanceMatrix.array.set(matrices, mesh.count * 16);
    this.colours.array.set(colours, mesh.count * 3);
    mesh.count = total;
  }

  /** Sends what was added to the GPU. */
  commit(): void {
    const { mesh, colours, matrixRange, colourRange } = this;
    mesh.visible = mesh.count > 0;
    matrixRange.count = mesh.count * 16;
    colourRange.count = mesh.count * 3;
    mesh.instanceMatrix.updateRanges[0] = matrixRange;
    colours.updateRanges[0] = colourRange;
    mesh.instanceMatrix.needsUpdate = colours.needsUpdate = true;
  }

  dispose(): void {
    this.mesh.removeFromParent();
    this.mesh.dispose();
  }

  private grow(capacity: number): void {
    const { mesh } = this;
    mesh.dispose();
    mesh.instanceMatrix = stream(capacity, 16).set(mesh.instanceMatrix.array);
    this.colours = stream(capacity, 3).set(this.colours.array);
    mesh.instanceColor = this.colours;
  }
}

function stream(capacity: number, width: number): InstancedBufferAttribute {
  return new InstancedBufferAttribute(new Float32Array(capacity * width), width).setUsage(DynamicDrawUsage);
}
