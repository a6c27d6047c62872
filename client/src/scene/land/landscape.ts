// One island as it is seen: its ground, water, scenery and cover, kept built round a moving focus.

import { Frustum, Matrix4, Vector3, type Vector3Like } from 'three';
import type { Land } from '../../generated/Land';
import type { Pack } from '../../generated/Pack';
import { Fittings } from '../props/fittings';
import type { Preset, Stage } from '../stage/stage';
import { Catalogue } from './catalogue';
import { Decks } from './decks';
import type { Clearing, Layer, View } from './layer';
import { createLayers, type Workshop } from './layers';
import { Survey } from './survey';
import { Topsoil } from './topsoil';
import { Water } from './water';

/** Milliseconds of each frame that may go to building. */
const BUILDING_TIME = 1.5;
/** A focus that moves this far in one frame has teleported. */
const LEAP = 30;
/** From above, this much is kept built at any zoom, so that drawing back shows no holes. */
const OVERLOOKED_SIGHT = 120;
/** A camera eases to a stop, and never quite gets there. */
const UNNOTICED = 1e-4;

const present = new Matrix4();

export class Landscape {
  private readonly workshop: Workshop;
  private readonly water: Water;
  private readonly decks: Decks;
  private layers: Layer[] = [];
  /** The preset that the layers were made for. */
  private preset: Preset | undefined;
  private readonly view: View = {
    focus: new Vector3(),
    frustum: new Frustum(),
    sight: 0,
    altitude: 0,
    isStill: false,
    deadline: 0,
  };
  /** The camera's, as it was when the view last moved. */
  private readonly projection = new Matrix4();

  constructor(
    private readonly stage: Stage,
    pack: Pack,
    land: Land,
  ) {
    const survey = new Survey(pack, land);
    const topsoil = new Topsoil(survey);
    this.workshop = {
      stage,
      survey,
      topsoil,
      catalogue: new Catalogue(survey),
      fittings: new Fittings(stage),
      clearings: new Set(),
    };
    this.decks = new Decks(survey);
    this.water = new Water(stage, land.ground, topsoil);
  }

  /** Of the ground, or of a deck above it. Below 0 under water. */
  heightAt(x: number, z: number): number {
    return this.decks.heightAt(x, z);
  }

  /** The height of the sea or the lake there, whether or not the ground is above it. */
  waterAt(x: number, z: number): number {
    return this.water.levelAt(x, z);
  }

  /** Call it once the camera has moved. It settles by itself at first, after a teleport and on a new preset. */
  update(dt: number, focus: Vector3Like): void {
    const hasLeapt = this.view.focus.distanceTo(focus) > LEAP;
    if (hasLeapt || this.preset !== this.stage.preset) this.settle(focus);
    else this.look(focus, performance.now() + BUILDING_TIME);
    this.workshop.fittings.update(dt);
  }

  /** Takes the cover off a disc of ground. Returns the function that lets it grow back. */
  mow(clearing: Clearing): () => void {
    const { clearings } = this.workshop;
    const renew = () => {
      for (const layer of this.layers) layer.renew?.(clearing);
    };
    clearings.add(clearing);
    renew();
    return () => clearings.delete(clearing) && renew();
  }

  /** Builds everything round the focus at once. */
  settle(focus: Vector3Like): void {
    if (this.preset !== this.stage.preset) {
      this.clear();
      this.preset = this.stage.preset;
      this.layers = createLayers(this.workshop);
    }
    this.look(focus, Number.POSITIVE_INFINITY);
  }

  dispose(): void {
    this.clear();
    this.water.dispose();
    this.workshop.fittings.dispose();
    this.workshop.topsoil.dispose();
  }

  private look(focus: Vector3Like, deadline: number): void {
    const { view, projection } = this;
    const { camera, fog, overlook } = this.stage;
    camera.updateMatrixWorld();
    const { elements } = present.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    // Fog goes by depth, so the sides of the view see further. The camera's distance behind the focus makes up for that.
    const sight = overlook ? Math.max(OVERLOOKED_SIGHT, overlook.reach) : fog.far;
    view.isStill =
      Math.abs(sight - view.sight) + view.focus.distanceTo(focus) < UNNOTICED &&
      projection.elements.every((was, index) => Math.abs(was - (elements[index] ?? 0)) < UNNOTICED);
    if (!view.isStill) {
      view.frustum.setFromProjectionMatrix(projection.copy(present));
      view.focus.copy(focus);
      view.sight = sight;
    }
    view.altitude = overlook?.distance ?? 0;
    view.deadline = deadline;
    this.water.update(view);
    for (const layer of this.layers) layer.update?.(view);
  }

  private clear(): void {
    for (const layer of this.layers) layer.dispose();
    this.workshop.catalogue.dispose();
  }
}
