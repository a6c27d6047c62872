// Draws the props of which there are few, such as buildings, merged into one mesh for each tile and material.

import { type BufferGeometry, type Matrix4, Mesh } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { placeProp } from '../props/build-prop';
import type { Fittings } from '../props/fittings';
import type { Preset, Stage } from '../stage/stage';
import type { Catalogue, Measured } from './catalogue';
import { DRAW_ORDER, type Layer, type View } from './layer';
import { FILE_SIDE, type Standings } from './standings';
import { Tiles } from './tiles';

/** Large tiles save draw calls, and small ones save triangles. */
const SIDE: Record<Preset, number> = { minimal: FILE_SIDE, low: 2 * FILE_SIDE, full: 4 * FILE_SIDE };
const VARIANTS = 3;
/** How far a large prop may reach out of its tile. */
const OVERHANG = 12;
/** A deck, or a prop lower than this, is drawn before the warnings on the ground, so that it never hides their edge. */
const UNDERFOOT = 0.7;

type Part = Measured['surface'] | 'underfoot';

export class Landmarks implements Layer {
  private readonly tiles: Tiles<Mesh[]>;

  constructor(
    private readonly stage: Stage,
    private readonly catalogue: Catalogue,
    private readonly fittings: Fittings,
    private readonly standings: Standings,
    private readonly preset: Preset,
  ) {
    this.tiles = new Tiles(
      SIDE[preset],
      (west, north) => this.build(west, north),
      (meshes) => {
        fittings.remove(meshes);
        for (const mesh of meshes) mesh.removeFromParent().geometry.dispose();
      },
    );
  }

  update({ focus, sight, deadline }: View): void {
    this.tiles.refresh(focus, sight + OVERHANG, deadline);
    for (const tile of this.tiles.built) {
      for (const mesh of tile.content) mesh.visible = this.tiles.distance(tile, focus) < sight;
    }
  }

  dispose(): void {
    this.tiles.dispose();
  }

  private *build(west: number, north: number): Generator<void, Mesh[]> {
    const placed: { prop: string; matrix: Matrix4; variant: number }[] = [];
    this.standings.within(west, north, SIDE[this.preset], (prop, matrix, index) => {
      placed.push({ prop, matrix: matrix.clone(), variant: index % VARIANTS });
    });
    const meshes: Mesh[] = [];
    const parts = new Map<Part, BufferGeometry[]>();
    for (const { prop, matrix, variant } of placed) {
      const built = this.catalogue.get(prop, this.preset, variant);
      yield;
      const isTrodden = built.height < UNDERFOOT || built.floor !== undefined;
      const part = built.surface === 'prop' && isTrodden ? 'underfoot' : built.surface;
      parts.set(part, [...(parts.get(part) ?? []), placeProp(built, matrix)]);
      this.fittings.add(built, matrix, meshes);
      yield;
    }
    for (const [part, geometries] of parts) {
      const surface = part === 'underfoot' ? 'prop' : part;
      const mesh = new Mesh(mergeGeometries(geometries), this.stage.materials[surface]);
      mesh.receiveShadow = true;
      mesh.castShadow = surface !== 'ground';
      if (part === 'ground' || part === 'underfoot') mesh.renderOrder = DRAW_ORDER.cover;
      this.stage.scene.add(mesh);
      meshes.push(mesh);
    }
    return meshes;
  }
}
