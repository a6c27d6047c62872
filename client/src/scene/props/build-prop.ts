// Turns a prop's description into geometry, and the lights and moving parts that go with it.

import { type BufferGeometry, MathUtils, type Matrix4, Vector3 } from 'three';
import type { Model } from '../../generated/Model';
import type { Prop } from '../../generated/Prop';
import type { PropShade } from '../../generated/PropShade';
import type { Spinner } from '../../generated/Spinner';
import { MeshBuilder } from '../kit/mesh-builder';
import { drawPieces, placementOf } from '../kit/pieces';
import { drawPlant } from '../land/plants/draw-plant';
import type { Preset } from '../stage/preset';
import { type Bulk, bulkOf, markBulk, spare, spareIfLow } from './bulk';
import { drawAwning, drawBunting, drawSail } from './models/cloth';
import { drawHouse } from './models/house';
import { drawHull } from './models/hull';
import { drawLantern } from './models/lantern';
import { drawMasonry, drawTurret } from './models/masonry';
import { drawPaving } from './models/paving';
import { drawRoof, drawSpire } from './models/roof';
import { drawWindow } from './models/window';
import { type BuiltLamp, PropBuilder } from './prop-builder';

export interface BuiltSpinner {
  readonly geometry: BufferGeometry;
  readonly at: Vector3;
  readonly axis: Vector3;
  /** Radians a second. */
  readonly speed: number;
}

export interface BuiltProp {
  readonly geometry: BufferGeometry;
  /** Which of the stage's materials draws it. */
  readonly surface: 'prop' | 'leaf' | 'ground';
  /** Whether it has broad leaves, which the seasons dye. */
  readonly sheds: boolean;
  readonly bulk: Bulk | undefined;
  /** The height of its deck, if it has one. */
  readonly floor: number | undefined;
  readonly lamps: readonly BuiltLamp[];
  readonly shades: readonly PropShade[];
  readonly smoke: readonly Vector3[];
  readonly spinners: readonly BuiltSpinner[];
}

/** The same arguments always give the same prop. Another `variant` redraws whatever is left to chance. */
export function buildProp(prop: Prop, preset: Preset, variant = 0, asleep = false): BuiltProp {
  const coarse = preset === 'minimal';
  const builder = new PropBuilder({ seed: seedOf(prop.id) + variant * 7919, coarse });
  builder.asleep = asleep;
  for (const model of prop.models) {
    builder.place(placementOf(model), () => drawModel(builder, model, preset));
  }
  drawPieces(builder, prop.pieces);
  for (const { at, radius, strength, halo, colour } of prop.lamps) {
    builder.light(at, radius, strength, halo, colour ?? undefined);
  }
  const geometry = (prop.deck ? spare : spareIfLow)(builder.toGeometry());
  return {
    geometry,
    surface: surfaceOf(prop),
    sheds: prop.models.some(
      (model) => model.kind === 'plant' && model.crowns.some(({ kind }) => kind === 'clumps'),
    ),
    bulk: bulkOf(prop, geometry),
    floor: prop.deck?.heights[0],
    lamps: builder.lamps,
    shades: prop.shades,
    smoke: [...builder.smoke, ...prop.smoke.map((at) => new Vector3(...at))],
    spinners: prop.spinners.map((spinner) => buildSpinner(spinner, coarse)),
  };
}

/** A copy of a prop's geometry where it stands in the world, ready to be merged with others. */
export function placeProp({ geometry, bulk }: BuiltProp, matrix: Matrix4): BufferGeometry {
  return markBulk(geometry.clone().applyMatrix4(matrix), bulk, matrix);
}

export function surfaceOf({ models }: Prop): BuiltProp['surface'] {
  if (models.some(({ kind }) => kind === 'plant')) return 'leaf';
  return models.some(({ kind }) => kind === 'paving') ? 'ground' : 'prop';
}

function drawModel(builder: PropBuilder, model: Model, preset: Preset): void {
  switch (model.kind) {
    case 'house':
      drawHouse(builder, model);
      break;
    case 'roof':
      drawRoof(builder, model.size[0], model.size[1], model.roof, model.timber);
      break;
    case 'spire':
      drawSpire(builder, model.radius, model.roof);
      break;
    case 'masonry':
      drawMasonry(builder, model.size, model.colour);
      break;
    case 'turret':
      drawTurret(builder, model.radius, model.height, model.colour);
      break;
    case 'window':
      drawWindow(builder, { timber: model.timber, shutters: model.shutters ?? undefined, lit: true });
      break;
    case 'lantern':
      drawLantern(builder, model.reach);
      break;
    case 'awning':
      drawAwning(builder, model.size, model.stripes);
      break;
    case 'bunting':
      drawBunting(builder, model.length, model.pennants);
      break;
    case 'hull':
      drawHull(builder, model);
      break;
    case 'sail':
      drawSail(builder, model.size, model.stripes, model.torn);
      break;
    case 'paving':
      drawPaving(builder, model);
      break;
    case 'plant':
      drawPlant(builder, model, preset);
      break;
    default:
      model satisfies never;
  }
}

function buildSpinner({ pieces, at, axis, speed }: Spinner, coarse: boolean): BuiltSpinner {
  const builder = new MeshBuilder({ coarse });
  drawPieces(builder, pieces);
  return {
    geometry: builder.toGeometry(),
    at: new Vector3(...at),
    axis: new Vector3(...axis).normalize(),
    speed: MathUtils.degToRad(speed),
  };
}

function seedOf(id: string): number {
  return [...id].reduce((seed, letter) => (Math.imul(seed, 31) + letter.charCodeAt(0)) | 0, 0);
}
