// Draws the low heaps of earth that give buried creatures away, all in a single call.

import { type BufferGeometry, InstancedMesh, MathUtils, Object3D } from 'three';
import { MeshBuilder } from '../kit/mesh-builder';
import type { Stage } from '../stage/stage';
import type { Actor } from './actor';

const MOST_MOUNDS = 96;
const EARTH = ['#7a5c3c', '#d2b484'];
const CLODS = 7;
const RADII = { least: 0.55, most: 1.25 };
/** It rises and falls with what lies under it: by this share of its height, at so many radians a second. */
const BREATH = { depth: 0.16, pace: 1.9 };

const placing = new Object3D();

function buildMound(): BufferGeometry {
  const builder = new MeshBuilder();
  builder.ball([0, -0.08, 0], [1, 0.42, 0.9], EARTH, { rough: 0.2 });
  for (let clod = 0; clod < CLODS; clod++) {
    const bearing = (clod / CLODS) * 2 * Math.PI + builder.random.spread(0.3);
    const out = builder.random.between(0.9, 1.25);
    const size = builder.random.between(0.1, 0.19);
    builder.ball([Math.sin(bearing) * out, 0.04, Math.cos(bearing) * out], size, EARTH, { detail: 0 });
  }
  return builder.toGeometry();
}

export class Mounds {
  private readonly mesh: InstancedMesh;

  /** They are lit as bodies are, so that no night hides them. */
  constructor(stage: Pick<Stage, 'scene' | 'materials'>) {
    this.mesh = new InstancedMesh(buildMound(), stage.materials.createBody(), MOST_MOUNDS);
    this.mesh.count = 0;
    this.mesh.receiveShadow = true;
    this.mesh.frustumCulled = false;
    stage.scene.add(this.mesh);
  }

  beginFrame(): void {
    this.mesh.count = 0;
  }

  draw({ ground, feet, figure, unit, burial }: Actor, clock: number): void {
    const { mesh } = this;
    if (burial === 0 || mesh.count === MOST_MOUNDS) return;
    const radius = MathUtils.clamp(figure.radius, RADII.least, RADII.most) * burial;
    const breath = 1 + Math.sin(clock * BREATH.pace + unit.summary.unit) * BREATH.depth;
    placing.position.copy(ground);
    placing.rotation.y = feet.facing;
    placing.scale.set(radius, radius * breath, radius);
    placing.updateMatrix();
    mesh.setMatrixAt(mesh.count++, placing.matrix);
    mesh.instanceMatrix.needsUpdate = true;
  }
}
