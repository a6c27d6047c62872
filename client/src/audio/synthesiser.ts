// Turns a sound's recipe into Web Audio nodes, which play once and are then collected.

import type { Sound } from '../generated/Sound';
import type { SoundFilter } from '../generated/SoundFilter';
import type { SoundLayer } from '../generated/SoundLayer';
import type { Channel } from './mixer';
import { isSampled, makeSample, type SampledWave, STRING_PITCH } from './samples';

/** One playing of a sound. */
export interface Note {
  /** On the context's clock. */
  time: number;
  semitones: number;
  volume: number;
  pan: number;
  /** How long the layers that sustain are held. */
  seconds: number;
}

interface Span {
  start: number;
  end: number;
}

/** Instruments are written at this pitch, in Hz. */
const CONCERT_PITCH = 440;
/** Anything quicker clicks. */
const SHORTEST_RAMP = 0.003;
/** A decay falls to this share of its peak before it is cut. */
const FADED = 0.004;
const CENTS_A_SEMITONE = 100;

/** Turns loudness into a soft clip; a layer's drive says how hard it is pushed into it. */
const DRIVE_RANGE = 8;
const DRIVE_CURVE = Float32Array.from(
  { length: 513 },
  (_, i) => Math.tanh((i / 256 - 1) * DRIVE_RANGE) * 0.7,
);

export class Synthesiser {
  private readonly samples = new Map<SampledWave, AudioBuffer>();

  constructor(readonly context: BaseAudioContext) {}

  /** Returns the time at which the sound ends. */
  play(sound: Sound, note: Note, channel: Channel): number {
    const voice = this.gain(sound.volume * note.volume);
    const panner = this.context.createStereoPanner();
    panner.pan.value = note.pan;
    voice.connect(panner).connect(channel.dry);
    if (sound.reverb > 0) panner.connect(this.gain(sound.reverb)).connect(channel.wet);

    const semitones = note.semitones + sound.variation * (Math.random() * 2 - 1);
    let end = note.time;
    for (const layer of sound.layers) {
      const hold = layer.hold + (layer.sustains ? Math.max(0, note.seconds - layer.attack) : 0);
      (layer.notes.length > 0 ? layer.notes : [0]).forEach((step, index) => {
        const start = note.time + layer.delay + index * layer.every;
        end = Math.max(end, this.playLayer(layer, start, hold, 2 ** ((semitones + step) / 12), voice));
      });
    }
    return end;
  }

  private playLayer(layer: SoundLayer, start: number, hold: number, ratio: number, voice: AudioNode): number {
    const peak = start + Math.max(layer.attack, SHORTEST_RAMP);
    const span = { start, end: peak + hold + Math.max(layer.decay, SHORTEST_RAMP) };

    const source = this.source(layer, span, ratio);
    if (layer.vibrato) {
      this.waver(source.detune, layer.vibrato.rate, layer.vibrato.depth * CENTS_A_SEMITONE, span);
    }
    let signal: AudioNode = source;
    if (layer.drive > 0) signal = this.distort(signal, layer.drive);
    if (layer.filter) signal = signal.connect(this.filter(layer.filter, span, ratio));
    if (layer.tremolo) {
      const swing = Math.min(layer.tremolo.depth, 1) / 2;
      const tremolo = this.gain(1 - swing);
      this.waver(tremolo.gain, layer.tremolo.rate, swing, span);
      signal = signal.connect(tremolo);
    }

    const envelope = this.gain(0);
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(1, peak);
    if (hold > 0) envelope.gain.setValueAtTime(1, peak + hold);
    envelope.gain.exponentialRampToValueAtTime(FADED, span.end);
    signal.connect(envelope).connect(this.gain(layer.volume)).connect(voice);
    return span.end;
  }

  private source(layer: SoundLayer, span: Span, ratio: number): OscillatorNode | AudioBufferSourceNode {
    const pitch = layer.pitch.length > 0 ? layer.pitch : [CONCERT_PITCH];
    if (!isSampled(layer.wave)) {
      const oscillator = this.oscillator(layer.wave, span);
      this.glide(oscillator.frequency, pitch, ratio, span);
      return oscillator;
    }
    const source = this.context.createBufferSource();
    source.buffer = this.sample(layer.wave);
    if (layer.wave === 'string') {
      this.glide(source.playbackRate, pitch, ratio / STRING_PITCH, span);
      source.start(span.start);
    } else {
      source.loop = true;
      source.start(span.start, Math.random() * source.buffer.duration);
    }
    source.stop(span.end);
    return source;
  }

  private sample(wave: SampledWave): AudioBuffer {
    const sample = this.samples.get(wave) ?? makeSample(this.context, wave);
    this.samples.set(wave, sample);
    return sample;
  }

  private oscillator(type: OscillatorType, span: Span): OscillatorNode {
    const oscillator = this.context.createOscillator();
    oscillator.type = type;
    oscillator.start(span.start);
    oscillator.stop(span.end);
    return oscillator;
  }

  private filter({ pass, at, resonance }: SoundFilter, span: Span, ratio: number): AudioNode {
    const filter = this.context.createBiquadFilter();
    filter.type = `${pass}pass`;
    filter.Q.value = resonance;
    this.glide(filter.frequency, at, ratio, span);
    return filter;
  }

  private distort(signal: AudioNode, drive: number): AudioNode {
    const shaper = this.context.createWaveShaper();
    shaper.curve = DRIVE_CURVE;
    return signal.connect(this.gain(drive / DRIVE_RANGE)).connect(shaper);
  }

  private waver(parameter: AudioParam, rate: number, depth: number, span: Span): void {
    const oscillator = this.oscillator('sine', span);
    oscillator.frequency.value = rate;
    oscillator.connect(this.gain(depth)).connect(parameter);
  }

  private glide(parameter: AudioParam, stops: number[], ratio: number, { start, end }: Span): void {
    // A filter at the very top of its range is unstable.
    const highest = parameter.maxValue * 0.9;
    stops.forEach((stop, index) => {
      const value = Math.min(stop * ratio, highest);
      if (index === 0) parameter.setValueAtTime(value, start);
      else
        parameter.exponentialRampToValueAtTime(value, start + ((end - start) * index) / (stops.length - 1));
    });
  }

  private gain(level: number): GainNode {
    const node = this.context.createGain();
    node.gain.value = level;
    return node;
  }
}
