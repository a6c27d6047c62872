// Picks the preset for a player who has not chosen one: the finest that this machine draws in time.

import { QUALITIES, settings } from '../state/settings';
import type { Preset } from './stage/preset';

/** Frames just after a change compile shaders and build land, and say nothing of those to come. */
const WARM_UP_FRAMES = 4;
const TRIAL_SECONDS = 2;
const FEWEST_FRAMES = 5;
/** The median frame that each preset may take. A screen held to 30 frames a second keeps `low`. */
const SLOWEST_SECONDS = { full: 1 / 42, low: 1 / 25 };
/** If `full` takes this long, there is no use in trying `low`. */
const HOPELESS_SECONDS = 0.25;

const linked = new URLSearchParams(globalThis.location?.search).get('preset');
const linkedQuality = QUALITIES.find((quality) => quality === linked);

/** The preset that the page's link asks for, or else the settings, unless it is left to the governor. */
export function chosenPreset(): Preset | undefined {
  const quality = linkedQuality ?? settings.value.preset;
  return quality === 'auto' ? undefined : quality;
}

export class Governor {
  preset: Preset = 'full';
  private warmUp = WARM_UP_FRAMES;
  private readonly frames: number[] = [];
  private elapsed = 0;

  /** Takes the time that a frame took. It only ever steps down, so the picture never flickers between two. */
  measure(seconds: number): void {
    if (this.preset === 'minimal' || this.warmUp-- > 0) return;
    this.frames.push(seconds);
    this.elapsed += seconds;
    if (this.elapsed < TRIAL_SECONDS || this.frames.length < FEWEST_FRAMES) return;
    const median = this.frames.sort((a, b) => a - b)[this.frames.length >> 1] ?? 0;
    this.frames.length = 0;
    this.elapsed = 0;
    if (median <= SLOWEST_SECONDS[this.preset]) return;
    this.preset = this.preset === 'full' && median < HOPELESS_SECONDS ? 'low' : 'minimal';
    this.warmUp = WARM_UP_FRAMES;
  }
}
