// The waves that no oscillator makes: noises, a plucked string and the reverb's echo.

import type { Waveform } from '../generated/Waveform';

export type SampledWave = Exclude<Waveform, OscillatorType>;

/** The pitch of the string's sample, in Hz. */
export const STRING_PITCH = 300;

const SAMPLE_SECONDS = 3;
const ECHO_SECONDS = 2.2;
const ECHO_GAP_SECONDS = 0.018;
const SNAPS_A_SECOND = 70;

type Filler = (data: Float32Array, sampleRate: number) => void;

function hiss(): number {
  return Math.random() * 2 - 1;
}

const fillNoise: Filler = (data) => {
  for (let i = 0; i < data.length; i++) data[i] = hiss();
};

const fillRumble: Filler = (data) => {
  let level = 0;
  for (let i = 0; i < data.length; i++) {
    level = level * 0.985 + hiss() * 0.11;
    data[i] = level;
  }
};

const fillCrackle: Filler = (data, sampleRate) => {
  let strength = 0;
  for (let i = 0; i < data.length; i++) {
    strength = Math.random() < SNAPS_A_SECOND / sampleRate ? 0.3 + Math.random() ** 2 : strength * 0.99;
    data[i] = hiss() * strength;
  }
};

/** The harmonics of a string plucked near one end, each dying sooner than the one below it. */
const fillString: Filler = (data, sampleRate) => {
  const HARMONICS = 12;
  const PLUCKED_AT = 0.19;
  for (let harmonic = 1; harmonic <= HARMONICS; harmonic++) {
    const turn = (2 * Math.PI * STRING_PITCH * harmonic) / sampleRate;
    const loss = Math.exp(-(0.5 + 0.9 * harmonic ** 1.3) / sampleRate);
    let level = Math.sin(Math.PI * harmonic * PLUCKED_AT) / harmonic ** 1.25;
    for (let i = 0; i < data.length && Math.abs(level) > 1e-4; i++) {
      data[i] = (data[i] ?? 0) + level * Math.sin(turn * i);
      level *= loss;
    }
  }
};

/** Noise that darkens as it dies away, like the echo of a wood. */
const fillEcho: Filler = (data, sampleRate) => {
  let level = 0;
  for (let i = Math.round(ECHO_GAP_SECONDS * sampleRate); i < data.length; i++) {
    const age = i / data.length;
    level += (hiss() - level) * (0.45 - 0.38 * age);
    data[i] = level * Math.exp(-5.5 * age) * (1 - age);
  }
};

const FILLERS: Record<SampledWave, Filler> = {
  noise: fillNoise,
  rumble: fillRumble,
  crackle: fillCrackle,
  string: fillString,
};

export function isSampled(wave: Waveform): wave is SampledWave {
  return wave in FILLERS;
}

export function makeSample(context: BaseAudioContext, wave: SampledWave): AudioBuffer {
  return record(context, FILLERS[wave], 1, SAMPLE_SECONDS);
}

export function makeEcho(context: BaseAudioContext): AudioBuffer {
  return record(context, fillEcho, 2, ECHO_SECONDS);
}

function record(context: BaseAudioContext, fill: Filler, channels: number, seconds: number): AudioBuffer {
  const buffer = context.createBuffer(channels, Math.round(seconds * context.sampleRate), context.sampleRate);
  for (let channel = 0; channel < channels; channel++) {
    const data = new Float32Array(buffer.length);
    fill(data, context.sampleRate);
    buffer.copyToChannel(data, channel);
  }
  return buffer;
}
