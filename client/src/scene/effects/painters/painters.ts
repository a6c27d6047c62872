// Hands each emitter of a beat to the painter of its kind.

import { Color, Group } from 'three';
import type { GroundMark } from '../../../generated/GroundMark';
import type { Preset, Stage } from '../../stage/stage';
import { Moment, type Showing } from '../showing';
import type { HeightAt } from '../telegraph/drape';
import { Marks } from './marks';
import { Solids } from './solids';
import { SparkPool } from './spark-pool';
import { Sprites } from './sprites';
import { Veils } from './veils';

/** What effects need of the stage. */
export type EffectsStage = Pick<Stage, 'scene' | 'preset' | 'uniforms' | 'groundLight' | 'materials'>;

const SPARK_DENSITY: Record<Preset, number> = { minimal: 0.45, low: 0.8, full: 1 };
const LAMP_STRENGTH = 1.6;
const moment = new Moment();

export class Painters {
  readonly group = new Group();
  reducedMotion = false;
  private readonly sparks = new SparkPool();
  private readonly sprites: Sprites;
  private readonly veils: Veils;
  private readonly marks: Marks;
  private readonly solids: Solids;
  private readonly lamp = {
    x: 0,
    y: 0,
    z: 0,
    radius: 0,
    colour: new Color(),
    strength: 0,
    height: 0,
    halo: 0,
  };

  constructor(
    private readonly stage: EffectsStage,
    private readonly heightAt: HeightAt,
  ) {
    this.sprites = new Sprites({ ...stage.uniforms });
    this.veils = new Veils({ ...stage.uniforms });
    this.marks = new Marks({ ...stage.uniforms }, heightAt);
    this.solids = new Solids(stage.materials.createBody(), heightAt);
    this.group.add(this.sprites.mesh, this.veils.mesh, this.marks.mesh, this.solids.group);
  }

  /** `showings` have already been advanced by `dt`. */
  paint(showings: readonly Showing[], dt: number): void {
    this.sparks.density = SPARK_DENSITY[this.stage.preset];
    for (const showing of showings) this.emitSparks(showing);
    // Sparks go first, so that smoke does not dull the flash that made it.
    this.sparks.paint(dt, this.sprites);
    for (const showing of showings) {
      this.paintLight(showing);
      this.paintGround(showing);
    }
    this.sprites.flush();
    this.veils.flush();
    this.marks.flush();
    this.solids.flush();
  }

  clear(): void {
    this.sparks.clear();
  }

  dispose(): void {
    for (const painter of [this.sprites, this.veils, this.marks, this.solids]) painter.dispose();
  }

  private emitSparks(showing: Showing): void {
    for (const sparks of showing.beat.sparks) {
      showing.find(sparks, moment);
      this.sparks.emit(sparks, showing, moment);
    }
  }

  private paintLight(showing: Showing): void {
    const { glints, slashes, pillars, domes, tokens } = showing.beat;
    for (const glint of glints) {
      if (this.reducedMotion && glint.sprite === 'blast') continue;
      if (showing.find(glint, moment)) this.sprites.paintGlint(glint, showing, moment);
    }
    for (const slash of slashes) {
      if (showing.find(slash, moment)) this.veils.paintSlash(slash, showing, moment);
    }
    for (const pillar of pillars) {
      if (showing.find(pillar, moment)) this.veils.paintVeil('pillar', pillar, showing, moment);
    }
    for (const dome of domes) {
      if (showing.find(dome, moment)) this.veils.paintVeil('dome', dome, showing, moment);
    }
    for (const token of tokens) {
      if (showing.find(token, moment)) this.solids.paintToken(token, showing, moment);
    }
  }

  private paintGround(showing: Showing): void {
    const { marks, debris, spikes } = showing.beat;
    for (const mark of marks) {
      if (!showing.find(mark, moment, true)) continue;
      const lights = mark.pattern === 'pool' && mark.glow > 0;
      if (lights && this.reducedMotion && !showing.held) continue;
      this.marks.paint(mark, showing, moment);
      if (lights) this.castLight(mark, showing);
    }
    for (const chips of debris) {
      if (showing.find(chips, moment, true)) this.solids.paintDebris(chips, showing, moment);
    }
    for (const crystals of spikes) {
      if (showing.find(crystals, moment, true)) this.solids.paintSpikes(crystals, showing, moment);
    }
  }

  /** A pool of light also falls on the bodies and walls around it. */
  private castLight(mark: GroundMark, showing: Showing): void {
    const { lamp } = this;
    lamp.x = moment.position.x;
    lamp.z = moment.position.z;
    lamp.y = this.heightAt(lamp.x, lamp.z);
    lamp.radius = 1.5 * moment.between(mark.radius) * showing.scale;
    lamp.colour.copy(showing.colour(mark.colour));
    lamp.strength = LAMP_STRENGTH * mark.glow * mark.opacity * moment.presence;
    this.stage.groundLight.castLamp(lamp);
  }
}
