// What everything in the scene is played on and with: the stage, the land, bodies, effects and sound.

import { Audio } from '../audio/audio';
import type { Land } from '../generated/Land';
import type { Pack } from '../generated/Pack';
import { Figures } from './bodies/figures';
import { Effects } from './effects/effects';
import { Landscape } from './land/landscape';
import type { Stage } from './stage/stage';

export class Venue {
  readonly effects: Effects;
  readonly audio: Audio;
  landscape: Landscape;
  figures: Figures;
  /** While it is set, effects begin without their sounds. */
  isMuffled = false;
  /** Of the pack that the figures were made from. */
  private hash: string;

  constructor(
    readonly stage: Stage,
    readonly pack: Pack,
    public land: Land,
  ) {
    this.landscape = new Landscape(stage, pack, land);
    this.figures = this.createFigures();
    this.hash = pack.hash;
    this.audio = new Audio(pack);
    this.effects = new Effects(stage, pack, this.surfaceAt);
    this.effects.onSound = (sound, at) => this.isMuffled || this.audio.play(sound, at);
  }

  readonly heightAt = (x: number, z: number): number => this.landscape.heightAt(x, z);

  /** The ground, or the water over it. */
  readonly surfaceAt = (x: number, z: number): number =>
    Math.max(this.landscape.waterAt(x, z), this.heightAt(x, z));

  /** Whether the pack has changed since the last rebuilding. */
  get isStale(): boolean {
    return this.hash !== this.pack.hash;
  }

  /** Suits the bodies to the pack and the stage's preset, and the landscape to `land`. Dispose of every figure first. */
  rebuild(land: Land): void {
    this.figures.dispose();
    this.figures = this.createFigures();
    this.hash = this.pack.hash;
    if (land === this.land) return;
    this.land = land;
    this.landscape.dispose();
    this.landscape = new Landscape(this.stage, this.pack, land);
  }

  private createFigures(): Figures {
    const { pack, stage } = this;
    return new Figures(pack, () => stage.materials.createBody(), stage.preset === 'minimal');
  }
}
