// Draws all the creatures of one body in a single call, and their shadows in another.

import {
  type BufferGeometry,
  DataTexture,
  FloatType,
  InstancedBufferGeometry,
  Mesh,
  MeshDepthMaterial,
  RGBAFormat,
} from 'three';
import type { Figure } from '../bodies/figure';
import type { BodyMaterial } from '../stage/materials';
import type { Stage } from '../stage/stage';
import { drawThrong, HEADER_TEXELS, shadowThrong } from './throng-shader';

const FIRST_ROWS = 4;
const FLOATS_PER_TEXEL = 4;
const HEADER_FLOATS = HEADER_TEXELS * FLOATS_PER_TEXEL;

/** Works out where a figure's bones are from its root. It is needed only after the figure is posed. */
export function settleBones({ mesh }: Figure): void {
  mesh.updateMatrix();
  mesh.matrixWorld.copy(mesh.matrix);
  for (const bone of mesh.children) bone.updateMatrixWorld(true);
  mesh.skeleton.update();
}

class Throng {
  readonly mesh: Mesh<InstancedBufferGeometry, BodyMaterial>;
  private readonly poses: { value: DataTexture };
  private readonly rowLength: number;
  private rows: Float32Array;

  constructor({ mesh: model }: Figure, material: BodyMaterial) {
    this.rowLength = HEADER_FLOATS + (model.skeleton.boneMatrices?.length ?? 0);
    this.rows = new Float32Array(this.rowLength * FIRST_ROWS);
    this.poses = { value: this.createTexture() };
    const geometry = new InstancedBufferGeometry().setIndex(model.geometry.index);
    geometry.attributes = model.geometry.attributes;
    geometry.boundingSphere = model.boundingSphere;
    geometry.instanceCount = 0;
    this.mesh = new Mesh(geometry, material);
    this.mesh.customDepthMaterial = new MeshDepthMaterial();
    this.mesh.castShadow = this.mesh.receiveShadow = true;
    this.mesh.frustumCulled = this.mesh.matrixAutoUpdate = false;
    drawThrong(material, this.poses);
    shadowThrong(this.mesh.customDepthMaterial, this.poses);
  }

  add({ root, material }: Figure, { mesh }: Figure): void {
    const start = this.mesh.geometry.instanceCount++ * this.rowLength;
    if (start === this.rows.length) this.grow();
    const { rows } = this;
    root.position.toArray(rows, start);
    rows[start + 3] = root.rotation.y;
    rows[start + 4] = root.scale.x;
    rows[start + 5] = material.flash ?? 0;
    rows[start + 6] = material.fade ?? 0;
    rows[start + 7] = material.stone ?? 0;
    if (mesh.skeleton.boneMatrices) rows.set(mesh.skeleton.boneMatrices, start + HEADER_FLOATS);
    this.poses.value.needsUpdate = true;
    this.mesh.visible = true;
  }

  dispose(): void {
    const { mesh } = this;
    mesh.removeFromParent();
    for (const owned of [mesh.geometry, mesh.material, mesh.customDepthMaterial, this.poses.value])
      owned?.dispose();
  }

  private grow(): void {
    const rows = new Float32Array(this.rows.length * 2);
    rows.set(this.rows);
    this.rows = rows;
    this.poses.value.dispose();
    this.poses.value = this.createTexture();
  }

  private createTexture(): DataTexture {
    const { rows, rowLength } = this;
    const texture = new DataTexture(
      rows,
      rowLength / FLOATS_PER_TEXEL,
      rows.length / rowLength,
      RGBAFormat,
      FloatType,
    );
    texture.needsUpdate = true;
    return texture;
  }
}

export class Throngs {
  private readonly byBody = new Map<BufferGeometry, Throng>();
  /** It stays visible when empty, so that the stage rehearses its shaders before the first creature is met. */
  private primer: Throng | undefined;

  constructor(private readonly stage: Pick<Stage, 'scene' | 'materials'>) {}

  get isPrimed(): boolean {
    return this.primer !== undefined;
  }

  prime(figure: Figure): void {
    this.primer = this.throngOf(figure);
  }

  beginFrame(castsShadows = true): void {
    for (const throng of this.byBody.values()) {
      throng.mesh.geometry.instanceCount = 0;
      throng.mesh.castShadow = castsShadows;
      throng.mesh.visible = throng === this.primer;
    }
  }

  /** Draws a figure in this frame. Its root stays out of the scene. It may borrow the pose and the shape of others of its look. */
  draw(figure: Figure, twin = figure, shape = figure): void {
    this.throngOf(shape).add(figure, twin);
  }

  clear(): void {
    for (const throng of this.byBody.values()) throng.dispose();
    this.byBody.clear();
    this.primer = undefined;
  }

  private throngOf(figure: Figure): Throng {
    const { geometry } = figure.mesh;
    const known = this.byBody.get(geometry);
    if (known) return known;
    const throng = new Throng(figure, this.stage.materials.createBody());
    this.byBody.set(geometry, throng);
    // The model of a dressed body goes with its last wearer.
    geometry.addEventListener('dispose', () => this.byBody.delete(geometry) && throng.dispose());
    this.stage.scene.add(throng.mesh);
    return throng;
  }
}
