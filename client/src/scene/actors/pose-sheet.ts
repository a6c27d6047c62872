// One texture with the bones of every pose that is drawn in a frame. A pose that many share is written once.

import { DataTexture, FloatType, RGBAFormat, type Skeleton } from 'three';

export const BONES_A_ROW = 256;
const TEXELS_A_BONE = 4;
const FLOATS_A_BONE = 16;

export class PoseSheet {
  readonly uniform: { value: DataTexture };
  private matrices = new Float32Array(BONES_A_ROW * FLOATS_A_BONE);
  private readonly firstBones = new Map<Skeleton, number>();
  private bones = 0;

  constructor() {
    this.uniform = { value: this.createTexture() };
  }

  beginFrame(): void {
    this.firstBones.clear();
    this.bones = 0;
  }

  /** Returns the number of the skeleton's first bone on the sheet. */
  enter(skeleton: Skeleton): number {
    const known = this.firstBones.get(skeleton);
    if (known !== undefined) return known;
    const first = this.bones;
    this.bones += skeleton.bones.length;
    while (this.bones * FLOATS_A_BONE > this.matrices.length) this.grow();
    this.matrices.set(skeleton.boneMatrices ?? [], first * FLOATS_A_BONE);
    this.firstBones.set(skeleton, first);
    this.uniform.value.needsUpdate = true;
    return first;
  }

  private grow(): void {
    const matrices = new Float32Array(this.matrices.length * 2);
    matrices.set(this.matrices);
    this.matrices = matrices;
    this.uniform.value.dispose();
    this.uniform.value = this.createTexture();
  }

  private createTexture(): DataTexture {
    const rows = this.matrices.length / FLOATS_A_BONE / BONES_A_ROW;
    const texture = new DataTexture(this.matrices, BONES_A_ROW * TEXELS_A_BONE, rows, RGBAFormat, FloatType);
    texture.needsUpdate = true;
    return texture;
  }
}
