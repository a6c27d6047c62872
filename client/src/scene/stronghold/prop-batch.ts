// Draws every building, chest and flag in one call, from a list that is written afresh on each frame.

import { BatchedMesh, Color, type Matrix4, MeshDepthMaterial } from 'three';
import type { Pack } from '../../generated/Pack';
import { type Measured, measure } from '../land/catalogue';
import { buildProp } from '../props/build-prop';
import { spare } from '../props/bulk';
import type { Stage } from '../stage/stage';

const FIRST_ROOM = { copies: 64, vertices: 1 << 17 };
const WHITE = new Color();

export class PropBatch {
  private readonly mesh: BatchedMesh;
  private readonly built = new Map<string, Measured>();
  private readonly geometries = new Map<Measured, number>();
  private vertices = FIRST_ROOM.vertices;
  private drawn = 0;
  /** What `built` was built from. A new pack may bring others. */
  private props: Pack['props'] | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly pack: Pack,
  ) {
    this.mesh = new BatchedMesh(FIRST_ROOM.copies, this.vertices, 0, stage.materials.create('prop'));
    this.mesh.castShadow = this.mesh.receiveShadow = true;
    // Sharing three's own would have it look for a program again at each change between a batch and a mesh.
    this.mesh.customDepthMaterial = new MeshDepthMaterial();
    this.mesh.frustumCulled = false;
  }

  /** It is built when it is first asked for, as finely as the preset allows. */
  get(prop: string): Measured {
    const preset = this.stage.preset === 'minimal' ? 'minimal' : 'full';
    const key = `${prop} ${preset}`;
    if (this.props !== this.pack.props) this.built.clear();
    this.props = this.pack.props;
    const known = this.built.get(key);
    if (known) return known;
    const entry = this.pack.props[prop];
    if (!entry) throw new Error(`The pack has no prop "${prop}"`);
    const built = measure(buildProp(entry, preset));
    spare(built.geometry);
    this.built.set(key, built);
    return built;
  }

  beginFrame(): void {
    this.drawn = 0;
  }

  /** The matrix and the tint, which multiplies the prop's colours, are copied. */
  draw(prop: Measured, matrix: Matrix4, tint = WHITE): void {
    const { mesh } = this;
    const geometry = this.geometryOf(prop);
    const copy = this.drawn++;
    if (copy === mesh.maxInstanceCount) mesh.setInstanceCount(copy * 2);
    if (copy === mesh.instanceCount) mesh.addInstance(geometry);
    mesh
      .setGeometryIdAt(copy, geometry)
      .setMatrixAt(copy, matrix)
      .setColorAt(copy, tint)
      .setVisibleAt(copy, true);
  }

  endFrame(): void {
    const { mesh, drawn } = this;
    for (let copy = drawn; copy < mesh.instanceCount; copy++) mesh.setVisibleAt(copy, false);
    if (drawn > 0 && !mesh.parent) this.stage.scene.add(mesh);
  }

  clear(): void {
    this.mesh.removeFromParent();
  }

  private geometryOf(prop: Measured): number {
    const { mesh } = this;
    const known = this.geometries.get(prop);
    if (known !== undefined) return known;
    const { count } = prop.geometry.getAttribute('position');
    if (count > mesh.unusedVertexCount) {
      this.vertices = 2 * this.vertices + count;
      mesh.setGeometrySize(this.vertices, 0);
    }
    const added = mesh.addGeometry(prop.geometry);
    this.geometries.set(prop, added);
    return added;
  }
}
