// Hands each emitter of a beat to the painter of its kind.

import { Color, Group, MathUtils } from 'three';
import type { Beam } from '../../../generated/Beam';
import type { Debris } from '../../../generated/Debris';
import type { Glint } from '../../../generated/Glint';
import type { GroundMark } from '../../../generated/GroundMark';
import type { Slash } from '../../../generated/Slash';
import type { Spikes } from '../../../generated/Spikes';
import type { Token } from '../../../generated/Token';
import type { Veil } from '../../../generated/Veil';
import type { Preset, Stage } from '../../stage/stage';
import { copiesOf, Moment } from '../moment';
import type { Showing, Staging } from '../showing';
import type { HeightAt } from '../telegraph/drape';
import { Beams } from './beams';
import { Marks } from './marks';
import { Solids } from './solids';
import { SparkPool } from './spark-pool';
import { Sprites } from './sprites';
import { Veils } from './veils';

/** What effects need of the stage. */
export type EffectsStage = Pick<Stage, 'scene' | 'preset' | 'uniforms' | 'groundLight' | 'materials'>;

const SPARK_DENSITY: Record<Preset, number> = { minimal: 0.45, low: 0.8, full: 1 };
const LAMP_STRENGTH = 1.6;
/** What is left of smoke and light in the air while a warning lies under them. */
const THINNED = 0.5;
const THINNING_RESPONSE = 12;
const ROOTED = true;
const moment = new Moment();

function paintEach<Emitter extends Staging>(
  emitters: readonly Emitter[],
  showing: Showing,
  brush: (emitter: Emitter, showing: Showing) => void,
  rooted = false,
): void {
  for (const emitter of emitters) {
    for (let copy = copiesOf(emitter, showing); copy--; ) {
      if (moment.find(emitter, copy, showing, rooted)) brush(emitter, showing);
    }
  }
}

export class Painters {
  readonly group = new Group();
  reducedMotion = false;
  /** Thins all that is in the air, so that the ground can be read through it. */
  thinned = false;
  private readonly thickness = { value: 1 };
  private readonly sparks = new SparkPool();
  private readonly sprites: Sprites;
  private readonly veils: Veils;
  private readonly beams: Beams;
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
  private readonly brushes = {
    glint: (glint: Glint, showing: Showing) => {
      if (!this.reducedMotion || glint.sprite !== 'blast') this.sprites.paintGlint(glint, showing, moment);
    },
    slash: (slash: Slash, showing: Showing) => this.veils.paintSlash(slash, showing, moment),
    beam: (beam: Beam, showing: Showing) => this.beams.paint(beam, showing, moment),
    pillar: (pillar: Veil, showing: Showing) => this.veils.paintVeil('pillar', pillar, showing, moment),
    dome: (dome: Veil, showing: Showing) => this.veils.paintVeil('dome', dome, showing, moment),
    token: (token: Token, showing: Showing) => this.solids.paintToken(token, showing, moment),
    mark: (mark: GroundMark, showing: Showing) => this.paintMark(mark, showing),
    debris: (debris: Debris, showing: Showing) => this.solids.paintDebris(debris, showing, moment),
    spikes: (spikes: Spikes, showing: Showing) => this.solids.paintSpikes(spikes, showing, moment),
  };

  constructor(
    private readonly stage: EffectsStage,
    private readonly heightAt: HeightAt,
  ) {
    const inAir = { ...stage.uniforms, thickness: this.thickness };
    this.sprites = new Sprites({ ...inAir });
    this.veils = new Veils({ ...inAir });
    this.beams = new Beams({ ...inAir });
    this.marks = new Marks({ ...stage.uniforms, thickness: { value: 1 } }, heightAt);
    this.solids = new Solids(stage.materials.createBody(), heightAt);
    this.group.add(this.sprites.mesh, this.veils.mesh, this.beams.mesh, this.marks.mesh, this.solids.group);
  }

  /** `showings` have already been advanced by `dt`. */
  paint(showings: readonly Showing[], dt: number): void {
    const { thickness } = this;
    thickness.value = MathUtils.damp(thickness.value, this.thinned ? THINNED : 1, THINNING_RESPONSE, dt);
    this.beams.steady = this.reducedMotion;
    this.sparks.density = SPARK_DENSITY[this.stage.preset];
    for (const showing of showings) this.emitSparks(showing);
    // Sparks go first, so that smoke does not dull the flash that made it.
    this.sparks.paint(dt, this.sprites);
    for (const showing of showings) this.paintBeat(showing);
    this.sprites.flush();
    this.veils.flush();
    this.beams.flush();
    this.marks.flush();
    this.solids.flush();
  }

  clear(): void {
    this.sparks.clear();
  }

  dispose(): void {
    for (const painter of [this.sprites, this.veils, this.beams, this.marks, this.solids]) painter.dispose();
  }

  private paintBeat(showing: Showing): void {
    const { beat } = showing;
    const { brushes } = this;
    paintEach(beat.glints, showing, brushes.glint);
    paintEach(beat.slashes, showing, brushes.slash);
    paintEach(beat.beams, showing, brushes.beam);
    paintEach(beat.pillars, showing, brushes.pillar);
    paintEach(beat.domes, showing, brushes.dome);
    paintEach(beat.tokens, showing, brushes.token);
    paintEach(beat.marks, showing, brushes.mark, ROOTED);
    paintEach(beat.debris, showing, brushes.debris, ROOTED);
    paintEach(beat.spikes, showing, brushes.spikes, ROOTED);
  }

  private emitSparks(showing: Showing): void {
    for (const sparks of showing.beat.sparks) {
      for (let copy = copiesOf(sparks, showing); copy--; ) {
        moment.find(sparks, copy, showing);
        this.sparks.emit(sparks, showing, moment);
      }
    }
  }

  private paintMark(mark: GroundMark, showing: Showing): void {
    const lights = mark.pattern === 'pool' && mark.glow > 0;
    if (lights && this.reducedMotion && !showing.held) return;
    this.marks.paint(mark, showing, moment);
    if (lights) this.castLight(mark, showing);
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
