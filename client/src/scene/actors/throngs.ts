// Draws all the creatures of one body in a single call, and their shadows in another.

import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
  MeshDepthMaterial,
} from 'three';
import type { Figure } from '../bodies/figure';
import type { Stage } from '../stage/stage';
import { PoseSheet } from './pose-sheet';
import { drawThrong, shadowThrong } from './throng-shader';

/** More than a zone or a kingdom can put in one picture. */
const MOST_MEMBERS = 512;
const STRIDE = 9;

/** Works out where a figure's bones are from its root. It is needed only after the figure is posed. */
export function settleBones({ mesh }: Figure): void {
  mesh.updateMatrix();
  mesh.matrixWorld.copy(mesh.matrix);
  for (const bone of mesh.children) bone.updateMatrixWorld(true);
  mesh.skeleton.update();
}

class Throng {
  readonly mesh: Mesh<InstancedBufferGeometry>;
  private readonly members = new InstancedInterleavedBuffer(new Float32Array(MOST_MEMBERS * STRIDE), STRIDE);
  private readonly filled = { start: 0, count: 0 };

  constructor({ mesh: model }: Figure, material: Material, shadow: Material) {
    const members = this.members.setUsage(DynamicDrawUsage);
    const geometry = new InstancedBufferGeometry().setIndex(model.geometry.index);
    geometry.attributes = {
      ...model.geometry.attributes,
      standing: new InterleavedBufferAttribute(members, 4, 0),
      showing: new InterleavedBufferAttribute(members, 4, 4),
      firstBone: new InterleavedBufferAttribute(members, 1, 8),
    };
    geometry.boundingSphere = model.boundingSphere;
    geometry.instanceCount = 0;
    this.mesh = new Mesh(geometry, material);
    this.mesh.customDepthMaterial = shadow;
    this.mesh.castShadow = this.mesh.receiveShadow = true;
    this.mesh.frustumCulled = this.mesh.matrixAutoUpdate = false;
  }

  add({ root, material }: Figure, firstBone: number): void {
    const { mesh, members, filled } = this;
    if (mesh.geometry.instanceCount === MOST_MEMBERS) return;
    const start = mesh.geometry.instanceCount++ * STRIDE;
    const { array } = members;
    array[start] = root.position.x;
    array[start + 1] = root.position.y;
    array[start + 2] = root.position.z;
    array[start + 3] = root.rotation.y;
    array[start + 4] = root.scale.x;
    array[start + 5] = material.flash ?? 0;
    array[start + 6] = material.fade ?? 0;
    array[start + 7] = material.stone ?? 0;
    array[start + 8] = firstBone;
    filled.count = start + STRIDE;
    members.updateRanges[0] = filled;
    members.needsUpdate = mesh.visible = true;
  }

  dispose(): void {
    this.mesh.removeFromParent().geometry.dispose();
  }
}

export class Throngs {
  private readonly byBody = new Map<BufferGeometry, Throng>();
  /** It stays visible when empty, so that the stage rehearses its shaders before the first creature is met. */
  private primer: Throng | undefined;
  private readonly poses = new PoseSheet();
  /** Every throng has these two, since a change of material sends all of its uniforms again. */
  private readonly material: Material;
  private readonly shadow = new MeshDepthMaterial();

  constructor(private readonly stage: Pick<Stage, 'scene' | 'materials'>) {
    this.material = stage.materials.createBody();
    drawThrong(this.material, this.poses.uniform);
    shadowThrong(this.shadow, this.poses.uniform);
  }

  get isPrimed(): boolean {
    return this.primer !== undefined;
  }

  prime(figure: Figure): void {
    this.primer = this.throngOf(figure);
  }

  beginFrame(castsShadows = true): void {
    this.poses.beginFrame();
    for (const throng of this.byBody.values()) {
      throng.mesh.geometry.instanceCount = 0;
      throng.mesh.castShadow = castsShadows;
      throng.mesh.visible = throng === this.primer;
    }
  }

  /** Draws a figure in this frame. Its root stays out of the scene. It may borrow the pose and the shape of others of its look. */
  draw(figure: Figure, twin = figure, shape = figure): void {
    this.throngOf(shape).add(figure, this.poses.enter(twin.mesh.skeleton));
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
    const throng = new Throng(figure, this.material, this.shadow);
    this.byBody.set(geometry, throng);
    // The model of a dressed body goes with its last wearer.
    geometry.addEventListener('dispose', () => this.byBody.delete(geometry) && throng.dispose());
    this.stage.scene.add(throng.mesh);
    return throng;
  }
}
