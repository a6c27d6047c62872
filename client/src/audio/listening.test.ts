// Renders the pack's sounds and tunes, and measures what would reach the speakers.

import { OfflineAudioContext } from 'node-web-audio-api';
import { expect, test, vi } from 'vitest';
import fixture from '../generated/fixtures/pack.json';
import type { Pack } from '../generated/Pack';
import type { Sound } from '../generated/Sound';
import type { Tune } from '../generated/Tune';
import { Random } from '../scene/kit/random';
import { Channel, Mixer, type Volumes } from './mixer';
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
  play: (synthesiser: Synthesiser, mixer: Mixer) => void,
  volumes = FULL,
) {
  // Afresh for each rendering, so that a new sound in the pack changes the verdict on no other.
  const random = new Random();
  Math.random = () => random.next();
  const context = new OfflineAudioContext(1, seconds * RATE, RATE);
  play(new Synthesiser(context), new Mixer(context, volumes));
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
