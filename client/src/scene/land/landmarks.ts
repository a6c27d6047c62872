// Draws the props of which there are few, such as buildings, merged into one mesh for each tile and material.

import { type BufferGeometry, type Matrix4, Mesh } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Period } from '../../generated/Period';
import { placeProp } from '../props/build-prop';
import type { Fittings } from '../props/fittings';
import { followsTheHour, guiseOf } from '../props/timetable';
import { periodAt } from '../stage/hours';
import type { Preset, Stage } from '../stage/stage';
import type { Catalogue, Measured } from './catalogue';
import { DRAW_ORDER, type Layer, type View } from './layer';
import { FILE_SIDE, type Standings } from './standings';
import type { Survey } from './survey';
import { Tiles } from './tiles';

/** Large tiles save draw calls, and small ones save triangles. */
const SIDE: Record<Preset, number> = { minimal: FILE_SIDE, low: 2 * FILE_SIDE, full: 4 * FILE_SIDE };
const VARIANTS = 3;
/** How far a large prop may reach out of its tile. */
const OVERHANG = 12;
/** A deck, or a prop lower than this, is drawn before the warnings on the ground, so that it never hides their edge. */
const UNDERFOOT = 0.7;

type Part = Measured['surface'] | 'underfoot';

interface Block {
  readonly meshes: Mesh[];
  /** Whether it is merged again when the period turns, which costs no draw call. */
  readonly isHourly: boolean;
}

export class Landmarks implements Layer {
  private readonly tiles: Tiles<Block>;
  private period: Period = 'day';

  constructor(
    private readonly stage: Stage,
    private readonly survey: Survey,
    private readonly catalogue: Catalogue,
    private readonly fittings: Fittings,
    private readonly standings: Standings,
    private readonly preset: Preset,
  ) {
    this.tiles = new Tiles(
      SIDE[preset],
      (west, north) => this.build(west, north),
      ({ meshes }) => {
        fittings.remove(meshes);
        for (const mesh of meshes) mesh.removeFromParent().geometry.dispose();
      },
    );
  }

  update({ focus, sight, deadline }: View): void {
    const period = periodAt(this.stage.outlook.hour());
    if (period !== this.period) this.tiles.renew(({ isHourly }) => isHourly);
    this.period = period;
    this.tiles.refresh(focus, sight + OVERHANG, deadline);
    for (const tile of this.tiles.built) {
      for (const mesh of tile.content.meshes) mesh.visible = this.tiles.distance(tile, focus) < sight;
    }
  }

  dispose(): void {
    this.tiles.dispose();
  }

  private *build(west: number, north: number): Generator<void, Block> {
    const placed: { prop: string; matrix: Matrix4; variant: number }[] = [];
    this.standings.within(west, north, SIDE[this.preset], (prop, matrix, index) => {
      placed.push({ prop, matrix: matrix.clone(), variant: index % VARIANTS });
    });
    const shown: { built: Measured; matrix: Matrix4 }[] = [];
    const parts = new Map<Part, BufferGeometry[]>();
    for (const { prop, matrix, variant } of placed) {
      const guise = guiseOf(prop, this.period, (id) => this.survey.prop(id));
      if (!guise) continue;
      const built = this.catalogue.get(guise.prop, this.preset, variant, guise.asleep);
      yield;
      const isTrodden = built.height < UNDERFOOT || built.floor !== undefined;
      const part = built.surface === 'prop' && isTrodden ? 'underfoot' : built.surface;
      parts.set(part, [...(parts.get(part) ?? []), placeProp(built, matrix)]);
      shown.push({ built, matrix });
      yield;
    }
    const meshes = [...parts].map(([part, geometries]) => this.merge(part, geometries));
    // Last of all, so that no lamp burns twice while a block waits for its successor.
    for (const { built, matrix } of shown) this.fittings.add(built, matrix, meshes);
    return { meshes, isHourly: placed.some(({ prop }) => followsTheHour(this.survey.prop(prop))) };
  }

  private merge(part: Part, geometries: BufferGeometry[]): Mesh {
    const surface = part === 'underfoot' ? 'prop' : part;
    const mesh = new Mesh(mergeGeometries(geometries), this.stage.materials[surface]);
    mesh.receiveShadow = true;
    mesh.castShadow = surface !== 'ground';
    if (part === 'ground' || part === 'underfoot') mesh.renderOrder = DRAW_ORDER.cover;
    this.stage.scene.add(mesh);
    return mesh;
  }
}
