// Draws props that come in great numbers: one call for each kind and detail, holding only the tiles in view.

import { Box3, type Color, type Material, MathUtils, type Matrix4, Vector3 } from 'three';
import type { Fittings } from '../props/fittings';
import type { Preset, Stage } from '../stage/stage';
import { Batch, type Copies } from './batch';
import type { Catalogue, Measured } from './catalogue';
import { derive } from './derive';
import type { Clearing, Layer, View } from './layer';
import { Tiles } from './tiles';

/** Takes one copy of a prop. The matrix and the colour, which multiplies the prop's own, are copied. */
export type Put = (prop: string, matrix: Matrix4, colour: Color) => void;

/** Lists what stands on the square whose north-west corner is given. The list is the same every time. */
export type Sow = (west: number, north: number, side: number, put: Put) => void;

export interface ScatterPlan {
  sow: Sow;
  side: number;
  /** Props shrink away as they near this distance from the focus, or the limit of sight if that is less. */
  reach: number;
  /** From above, they shrink away as the camera rises to this. Without it, they are drawn as far as sight goes. */
  ceiling?: number;
  near: Preset;
  /** The detail beyond a distance from the focus. */
  far?: { preset: Preset; from: number };
  /** Whether it bends like grass, and casts no shadow. */
  soft?: boolean;
  renderOrder: number;
}

type Showing = 'hidden' | 'near' | 'far';
type Kind = Record<'near' | 'far', Batch>;

interface Patch {
  readonly groups: { kind: Kind; copies: Copies }[];
  /** Holds the props and their shadows. */
  readonly bounds: Box3;
  showing: Showing;
}

/** How tall a prop must be to cast a shadow. Contact shade is enough for the rest. */
const CASTS_FROM = { near: 0.8, far: 5.5 };
/** A simpler drawing costs another call, so it must save this many vertices. */
const WORTH_SIMPLIFYING = 300;
/** The length of a shadow, for each unit of height. */
const SHADOW_LENGTH = 1.7;
const LONGEST_SHRINKING = 14;
/** From higher than this, everything is drawn with the far detail. */
const HIGHEST_DETAIL = 62;

const SHRINK = /* glsl */ `
  transformed *= shrinking.z * (1.0 - smoothstep(shrinking.x, shrinking.y, distance(instanceMatrix[3].xz, focus.xz)));
`;

const point = new Vector3();

export class Scatter implements Layer {
  private readonly tiles: Tiles<Patch>;
  private readonly kinds = new Map<string, Kind>();
  private readonly batches: Batch[] = [];
  private readonly materials = new Map<string, Material>();
  /** The distances at which props start to shrink, and are gone, and the size of them all. */
  private readonly shrinking = { x: 0, y: 0, z: 1 };
  private stale = false;

  constructor(
    private readonly stage: Stage,
    private readonly catalogue: Catalogue,
    private readonly fittings: Fittings,
    private readonly plan: ScatterPlan,
  ) {
    this.tiles = new Tiles(
      plan.side,
      (west, north) => this.build(west, north),
      (patch) => {
        fittings.remove(patch);
        this.stale ||= patch.showing !== 'hidden';
      },
    );
  }

  update({ focus, frustum, sight, altitude, isStill, deadline }: View): void {
    const { ceiling, far } = this.plan;
    const reach = altitude && !ceiling ? sight : Math.min(this.plan.reach, sight);
    const size = ceiling ? 1 - MathUtils.smoothstep(altitude, ceiling - LONGEST_SHRINKING, ceiling) : 1;
    this.shrinking.z = size;
    this.shrinking.x = reach - Math.min(reach * 0.35, LONGEST_SHRINKING);
    this.shrinking.y = reach;
    const hasBuilt = size > 0 && this.tiles.refresh(focus, reach, deadline);
    if (isStill && !hasBuilt && !this.stale) return;
    for (const tile of this.tiles.built) {
      const distance = this.tiles.distance(tile, focus);
      const detail = distance > (far?.from ?? reach) || altitude > HIGHEST_DETAIL ? 'far' : 'near';
      const showing =
        size > 0 && distance < reach && frustum.intersectsBox(tile.content.bounds) ? detail : 'hidden';
      this.stale ||= showing !== tile.content.showing;
      tile.content.showing = showing;
    }
    if (this.stale) this.refill();
  }

  renew({ x, z, radius }: Clearing): void {
    // An empty tile has no bounds, and may be so only because of a clearing.
    this.tiles.renew(
      ({ bounds }) => bounds.isEmpty() || bounds.distanceToPoint(point.set(x, bounds.min.y, z)) < radius + 1,
    );
  }

  dispose(): void {
    this.tiles.dispose();
    for (const batch of this.batches) batch.dispose();
    for (const material of this.materials.values()) material.dispose();
  }

  private refill(): void {
    this.stale = false;
    for (const batch of this.batches) batch.clear();
    for (const { content } of this.tiles.built) {
      if (content.showing === 'hidden') continue;
      for (const { kind, copies } of content.groups) kind[content.showing].add(copies);
    }
    for (const batch of this.batches) batch.commit();
  }

  private *build(west: number, north: number): Generator<void, Patch> {
    const patch: Patch = { groups: [], bounds: new Box3(), showing: 'hidden' };
    const lists = new Map<string, { built: Measured; matrices: number[]; colours: number[] }>();
    this.plan.sow(west, north, this.plan.side, (prop, matrix, colour) => {
      let list = lists.get(prop);
      if (!list) {
        list = { built: this.catalogue.get(prop, this.plan.near), matrices: [], colours: [] };
        lists.set(prop, list);
      }
      list.matrices.push(...matrix.elements);
      list.colours.push(colour.r, colour.g, colour.b);
      this.enclose(patch.bounds, list.built, matrix);
      if (!this.plan.soft) this.fittings.add(list.built, matrix, patch);
    });
    for (const [prop, { matrices, colours }] of lists) {
      if (!this.kinds.has(prop)) yield;
      const copies = { matrices: new Float32Array(matrices), colours: new Float32Array(colours) };
      patch.groups.push({ kind: this.kindOf(prop), copies });
    }
    return patch;
  }

  private enclose(bounds: Box3, { height, radius }: Measured, matrix: Matrix4): void {
    const scale = matrix.getMaxScaleOnAxis();
    const [wide, tall] = [radius * scale, height * scale];
    const { x, y, z } = point.setFromMatrixPosition(matrix);
    // Whatever the sky, a shadow lies within this reach.
    const reach = wide + (this.plan.near === 'full' && !this.plan.soft ? tall * SHADOW_LENGTH : 0);
    bounds.expandByPoint(point.set(x - reach, y, z - reach));
    bounds.expandByPoint(point.set(x + reach, y + tall, z + reach));
  }

  private kindOf(prop: string): Kind {
    let kind = this.kinds.get(prop);
    if (!kind) {
      const { near, far, soft } = this.plan;
      const built = this.catalogue.get(prop, near);
      const close = this.addBatch(built, !soft && built.height > CASTS_FROM.near);
      const simpler = far && this.catalogue.get(prop, far.preset);
      const saves = simpler && vertexCount(built) - vertexCount(simpler) > WORTH_SIMPLIFYING;
      kind = { near: close, far: saves ? this.addBatch(simpler, built.height > CASTS_FROM.far) : close };
      this.kinds.set(prop, kind);
    }
    return kind;
  }

  private addBatch({ geometry, surface, sheds }: Measured, castsShadow: boolean): Batch {
    const foliage = sheds ? 'leaf' : 'evergreen';
    const plant = this.plan.soft ? 'grass' : foliage;
    const batch = new Batch(geometry, this.materialFor(surface === 'leaf' ? plant : surface));
    batch.mesh.castShadow = castsShadow;
    batch.mesh.renderOrder = this.plan.renderOrder;
    this.stage.scene.add(batch.mesh);
    this.batches.push(batch);
    return batch;
  }

  private materialFor(surface: Measured['surface'] | 'grass' | 'evergreen'): Material {
    let material = this.materials.get(surface);
    if (!material) {
      material = derive(this.stage.materials.create(surface), {
        name: 'scatter',
        uniforms: { shrinking: { value: this.shrinking } },
        vertex: { common: 'uniform vec3 shrinking;', project_vertex: SHRINK },
      });
      this.materials.set(surface, material);
    }
    return material;
  }
}

function vertexCount({ geometry }: Measured): number {
  return geometry.getAttribute('position').count;
}
