// Renders the pack's sounds and tunes, and measures what would reach the speakers.

import { OfflineAudioContext } from 'node-web-audio-api';
import { expect, test, vi } from 'vitest';
import fixture from '../generated/fixtures/pack.json';
import type { Manner } from '../generated/Manner';
import type { Mood } from '../generated/Mood';
import type { Pack } from '../generated/Pack';
import type { Sound } from '../generated/Sound';
import type { Tune } from '../generated/Tune';
import { Random } from '../scene/kit/random';
import { Channel, Mixer, type Volumes } from './mixer';
import { Mouth, type Utterance } from './mouth';
import { phrase } from './phrasing';
import { Recital } from './recital';
import { Synthesiser } from './synthesiser';

const pack = fixture as unknown as Pack;
const RATE = 24_000;
const FULL: Volumes = { master: 1, music: 1, effects: 1, ambience: 1 };
const NOTE = { time: 0, semitones: 0, volume: 1, pan: 0, seconds: 0.3 };
/** Above this the limiter is squeezing hard. */
const LOUDEST = 0.9;
const FAINTEST = 0.004;
const MOST_ALIKE = 0.97;

vi.setConfig({ testTimeout: 180_000 });

async function render(
  seconds: number,
  play: (synthesiser: Synthesiser, mixer: Mixer) => unknown,
  volumes = FULL,
) {
  // Afresh for each rendering, so that a new sound in the pack changes the verdict on no other.
  const random = new Random();
  Math.random = () => random.next();
  const context = new OfflineAudioContext(1, seconds * RATE, RATE);
  await play(new Synthesiser(context), new Mixer(context, volumes));
  return (await context.startRendering()).getChannelData(0).slice();
}

function renderSound(sound: Sound, volumes = FULL) {
  return render(2, (synthesiser, mixer) => synthesiser.play(sound, NOTE, mixer.effects), volumes);
}

/** With the parts of every hour and weather at once, which is louder than it is ever played. */
function renderTune(tune: Tune) {
  return render(8, (synthesiser, mixer) => {
    new Recital(
      tune,
      pack.sounds,
      synthesiser,
      new Channel(mixer.music, tune.volume),
      () => true,
    ).scheduleUntil(8);
  });
}

function peakOf(wave: Float32Array): number {
  return wave.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}

/** The loudness of each third of an octave in each of 32 slices of time, as a vector of length 1. */
function fingerprintOf(wave: Float32Array): number[] {
  const SLICES = 32;
  const RINGING = 8;
  const print: number[] = [];
  for (let hertz = 80; hertz < RATE / 5; hertz *= 2 ** (1 / 3)) {
    const step = 2 * Math.sin((Math.PI * hertz) / RATE);
    let low = 0;
    let band = 0;
    for (let slice = 0, at = 0; slice < SLICES; slice++) {
      let energy = 0;
      for (; at < ((slice + 1) * wave.length) / SLICES; at++) {
        low += step * band;
        band += step * (wave[at] - low - band / RINGING);
        energy += band * band;
      }
      print.push(Math.sqrt(energy));
    }
  }
  const length = Math.hypot(...print);
  return print.map((level) => level / length);
}

async function faultsOf<Entry extends { id: string }>(
  entries: Entry[],
  hear: (entry: Entry) => Promise<Float32Array>,
) {
  const faults: string[] = [];
  const prints = new Map<string, number[]>();
  for (const entry of entries) {
    const wave = await hear(entry);
    const peak = peakOf(wave);
    if (!(peak > FAINTEST && peak < LOUDEST)) faults.push(`${entry.id} peaks at ${peak}`);
    const print = fingerprintOf(wave);
    for (const [other, otherPrint] of prints) {
      const likeness = print.reduce((sum, level, index) => sum + level * otherPrint[index], 0);
      if (likeness > MOST_ALIKE) faults.push(`${entry.id} sounds like ${other}`);
    }
    prints.set(entry.id, print);
  }
  return faults;
}

test('every sound is audible, unclipped and unlike the others', async () => {
  expect(await faultsOf(Object.values(pack.sounds), renderSound)).toEqual([]);
});

test('every tune is audible, unclipped and unlike the others', async () => {
  expect(await faultsOf(Object.values(pack.tunes), renderTune)).toEqual([]);
});

test('a copy of a sound is heard as one', async () => {
  const twins = [pack.sounds.warning, { ...pack.sounds.warning, id: 'copy' }];
  expect(await faultsOf(twins, renderSound)).toEqual(['copy sounds like warning']);
});

test('twenty great blows at once do not clip', async () => {
  const wave = await render(1, (synthesiser, mixer) => {
    for (let blow = 0; blow < 20; blow++) synthesiser.play(pack.sounds.slam, NOTE, mixer.effects);
  });
  expect(peakOf(wave)).toBeGreaterThan(0.5);
  expect(peakOf(wave)).toBeLessThan(1);
});

test('each volume silences its own sounds, echo and all, and no others', async () => {
  const peakWith = async (muted: keyof Volumes) =>
    peakOf(await renderSound(pack.sounds.clang, { ...FULL, [muted]: 0 }));
  expect(await peakWith('effects')).toBe(0);
  expect(await peakWith('master')).toBe(0);
  expect(await peakWith('music')).toBeGreaterThan(0.1);
});

const LINE = 'Keep your lantern lit, stranger. Have you seen the wolves?';
const NEAR = { volume: 1, pan: 0 };

function mumbling(manner: Manner, mood: Mood = 'plain'): Utterance {
  return { syllables: phrase(LINE, manner, mood).syllables, pitch: 1 };
}

function renderSpeech(utterance: Utterance) {
  return render(3, (synthesiser, mixer) =>
    new Mouth(pack.sounds, synthesiser, mixer.effects).speak(utterance, NEAR),
  );
}

function loudnessOf(wave: Float32Array): number {
  const heard = wave.filter((sample) => Math.abs(sample) > FAINTEST);
  return Math.sqrt(heard.reduce((sum, sample) => sum + sample ** 2, 0) / heard.length);
}

/** How many times a second a wave rises through zero, over its first second. */
function hertzOf(wave: Float32Array): number {
  return wave.subarray(0, RATE).filter((sample, at) => sample > 0 && wave[at - 1] <= 0).length;
}

/** One second of a sine wave, as a mono 16-bit WAV file. */
function wavFile(hertz: number): ArrayBuffer {
  const samples = Int16Array.from(
    { length: RATE },
    (_, at) => 8000 * Math.sin((2 * Math.PI * hertz * at) / RATE),
  );
  const text = (tag: string) => new TextEncoder().encode(tag);
  const parts = [
    text('RIFF'),
    Uint32Array.of(36 + samples.byteLength),
    text('WAVEfmt '),
    Uint32Array.of(16),
    Uint16Array.of(1, 1),
    Uint32Array.of(RATE, 2 * RATE),
    Uint16Array.of(2, 16),
    text('data'),
    Uint32Array.of(samples.byteLength),
    samples,
  ];
  return Uint8Array.from(parts.flatMap(({ buffer }) => [...new Uint8Array(buffer)])).buffer;
}

test('every manner of mumbling is audible, unclipped and unlike the others', async () => {
  expect(await faultsOf(Object.values(pack.manners), (manner) => renderSpeech(mumbling(manner)))).toEqual([]);
});

test('no manner of mumbling is much louder than another, and even a cross one is softer than a blow', async () => {
  const levels: number[] = [];
  const blow = peakOf(await renderSound(pack.sounds.slam));
  for (const manner of Object.values(pack.manners)) {
    levels.push(loudnessOf(await renderSpeech(mumbling(manner))));
    expect(peakOf(await renderSpeech(mumbling(manner, 'cross'))), manner.id).toBeLessThan(blow);
  }
  expect(Math.max(...levels) / Math.min(...levels)).toBeLessThan(1.6);
});

test('a recorded line is played in place of its mumbling', async () => {
  const wave = await renderSpeech({ ...mumbling(pack.manners.elder), recording: async () => wavFile(600) });
  expect(Math.abs(hertzOf(wave) - 600)).toBeLessThan(10);
  expect(peakOf(wave.subarray(1.1 * RATE))).toBeLessThan(FAINTEST);
});

test('a recording that cannot be read is mumbled after all', async () => {
  const warned = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const wave = await renderSpeech({
    ...mumbling(pack.manners.elder),
    recording: async () => new ArrayBuffer(64),
  });
  expect(peakOf(wave.subarray(1.1 * RATE))).toBeGreaterThan(FAINTEST);
  expect(warned).toHaveBeenCalledOnce();
});

test('a line that is cut short falls silent', async () => {
  const wave = await render(2, async (synthesiser, mixer) => {
    const mouth = new Mouth(pack.sounds, synthesiser, mixer.effects);
    await mouth.speak(mumbling(pack.manners.elder), NEAR);
    mouth.hush();
  });
  expect(peakOf(wave.subarray(0.5 * RATE))).toBeLessThan(FAINTEST);
});
