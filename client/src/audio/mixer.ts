// The paths from voices to the speakers: a channel for each volume, one reverb and a limiter.

import { makeEcho } from './samples';

/** Each from 0 to 1. */
export interface Volumes {
  master: number;
  music: number;
  effects: number;
  ambience: number;
}

interface Inputs {
  readonly dry: AudioNode;
  readonly wet: AudioNode;
}

/** Glides this quickly to a new volume, in seconds, so that a slider does not crackle. */
const SLIDER_SECONDS = 0.1;
/** A glide is within 5% of its end after this many time constants. */
const TIME_CONSTANTS = 3;

/** One volume over both the direct sound and what is sent to the reverb. */
export class Channel implements Inputs {
  readonly dry: GainNode;
  readonly wet: GainNode;

  constructor(output: Inputs, level: number) {
    this.dry = output.dry.context.createGain();
    this.wet = output.dry.context.createGain();
    this.dry.gain.value = level;
    this.wet.gain.value = level;
    this.dry.connect(output.dry);
    this.wet.connect(output.wet);
  }

  fadeTo(level: number, seconds: number): void {
    for (const { gain, context } of [this.dry, this.wet]) {
      gain.setTargetAtTime(level, context.currentTime, seconds / TIME_CONSTANTS);
    }
  }

  disconnect(): void {
    this.dry.disconnect();
    this.wet.disconnect();
  }
}

export class Mixer {
  readonly music: Channel;
  readonly effects: Channel;
  readonly ambience: Channel;
  private readonly master: Channel;

  constructor(context: BaseAudioContext, volumes: Volumes) {
    const limiter = limit(context);
    const reverb = context.createConvolver();
    reverb.buffer = makeEcho(context);
    reverb.connect(limiter);
    this.master = new Channel({ dry: limiter, wet: reverb }, loudness(volumes.master));
    this.music = new Channel(this.master, loudness(volumes.music));
    this.effects = new Channel(this.master, loudness(volumes.effects));
    this.ambience = new Channel(this.master, loudness(volumes.ambience));
  }

  setVolumes(volumes: Volumes): void {
    for (const name of ['master', 'music', 'effects', 'ambience'] as const) {
      this[name].fadeTo(loudness(volumes[name]), SLIDER_SECONDS);
    }
  }
}

/** The ear hears ratios, so a slider's lower half needs the finer steps. */
function loudness(slider: number): number {
  return slider > 0 ? Math.min(slider, 1) ** 1.5 : 0;
}

/** A compressor ducks a crowd of sounds, and a soft clip rounds off the peaks that outrun it. */
function limit(context: BaseAudioContext): AudioNode {
  const HEADROOM = 2;
  const compressor = context.createDynamicsCompressor();
  compressor.threshold.value = -6;
  compressor.knee.value = 4;
  compressor.ratio.value = 14;
  compressor.attack.value = 0.002;
  compressor.release.value = 0.18;
  const trim = context.createGain();
  trim.gain.value = 1 / HEADROOM;
  const clip = context.createWaveShaper();
  clip.curve = Float32Array.from({ length: 1025 }, (_, i) => {
    const level = (i / 512 - 1) * HEADROOM;
    return (0.98 * level) / (1 + level ** 6) ** (1 / 6);
  });
  compressor.connect(trim).connect(clip).connect(context.destination);
  return compressor;
}
