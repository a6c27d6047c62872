// Brings placed props to life: their lamps, contact shade, smoke and turning parts.

import { type Matrix4, Mesh, Vector3 } from 'three';
import type { Stage } from '../stage/stage';
import type { BuiltProp, BuiltSpinner } from './build-prop';
import { type Bulk, markBulk } from './bulk';
import { CutAway } from './cut-away';
import { Smoke } from './smoke';

interface Turning {
  readonly mesh: Mesh;
  readonly spinner: BuiltSpinner;
  readonly owner: unknown;
}

export class Fittings {
  private readonly smoke: Smoke;
  private readonly cutAway: CutAway;
  private readonly owners = new Set<unknown>();
  private turning: Turning[] = [];

  constructor(private readonly stage: Stage) {
    this.smoke = new Smoke(stage);
    this.cutAway = new CutAway(stage.uniforms.cutAway.value);
  }

  /** Fits out one placement of a prop, until its owner is removed. The ground is taken to be level with its origin or its deck. */
  add(built: BuiltProp, matrix: Matrix4, owner: unknown): void {
    const { groundLight } = this.stage;
    const ground = new Vector3(0, built.floor ?? 0, 0).applyMatrix4(matrix).y;
    const scale = matrix.getMaxScaleOnAxis();
    const point = new Vector3();
    this.owners.add(owner);
    if (built.bulk) this.cutAway.add(built.bulk, matrix, owner);
    for (const { at, colour, radius, strength, halo } of built.lamps) {
      const { x, y, z } = point.copy(at).applyMatrix4(matrix);
      const reach = { radius: radius * scale, halo: halo * scale };
      groundLight.addLamp({ x, y: ground, z, height: y - ground, colour, strength, ...reach }, owner);
    }
    for (const { at, radius, strength } of built.shades) {
      const { x, z } = point.set(at[0], 0, at[1]).applyMatrix4(matrix);
      groundLight.addShade({ x, y: ground, z, radius: radius * scale, strength }, owner);
    }
    for (const at of built.smoke) this.smoke.add(at.clone().applyMatrix4(matrix), owner);
    for (const spinner of built.spinners) this.addSpinner(spinner, built.bulk, matrix, owner);
  }

  remove(owner: unknown): void {
    if (!this.owners.delete(owner)) return;
    this.stage.groundLight.remove(owner);
    this.smoke.remove(owner);
    this.cutAway.remove(owner);
    for (const turning of this.turning)
      if (turning.owner === owner) turning.mesh.removeFromParent().geometry.dispose();
    this.turning = this.turning.filter((turning) => turning.owner !== owner);
  }

  update(dt: number): void {
    const { focus, foe } = this.stage.uniforms;
    // From above nothing is in the way, as nothing is for a camera that stands at the focus.
    const eye = this.stage.overlook ? focus.value : this.stage.camera.position;
    this.cutAway.update(dt, eye, focus.value, foe.value.w > 0 ? foe.value : undefined);
    for (const { mesh, spinner } of this.turning) {
      mesh.rotateOnAxis(spinner.axis, spinner.speed * dt).quaternion.normalize();
    }
  }

  dispose(): void {
    for (const owner of this.owners) this.remove(owner);
    this.smoke.dispose();
  }

  private addSpinner(spinner: BuiltSpinner, bulk: Bulk | undefined, matrix: Matrix4, owner: unknown): void {
    const mesh = new Mesh(markBulk(spinner.geometry.clone(), bulk, matrix), this.stage.materials.prop);
    mesh.position.copy(spinner.at);
    mesh.applyMatrix4(matrix);
    mesh.castShadow = mesh.receiveShadow = true;
    this.stage.scene.add(mesh);
    this.turning.push({ mesh, spinner, owner });
  }
}
