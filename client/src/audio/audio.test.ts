import { OfflineAudioContext } from 'node-web-audio-api';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Conditions } from '../generated/Conditions';
import fixture from '../generated/fixtures/pack.json';
import type { Pack } from '../generated/Pack';
import { Audio } from './audio';
import { Synthesiser } from './synthesiser';
import { MOST_VOICES } from './voices';

const pack = fixture as unknown as Pack;
const NORTH = Math.PI;
const FAIR: Conditions = { period: 'day', weather: 'clear', moon: 'full', tide: 'high', season: 'spring' };
const played = vi.spyOn(Synthesiser.prototype, 'play');
let clock: number;
let audio: Audio;

/** Stands in for the speakers, with a clock that the test moves. */
function speakers() {
  return Object.defineProperties(new OfflineAudioContext(2, 128, 22_050), {
    state: { value: 'running' },
    currentTime: { get: () => clock },
    close: { value: async () => undefined },
  });
}

function pressKey(): void {
  window.dispatchEvent(new Event('keydown'));
}

function soundsOver(seconds: number): string[] {
  played.mockClear();
  for (const end = clock + seconds; clock < end; clock += 0.2) vi.advanceTimersByTime(200);
  return played.mock.calls.map(([sound]) => sound.id);
}

beforeEach(() => {
  clock = 0;
  vi.useFakeTimers();
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('AudioContext', speakers);
  played.mockClear().mockImplementation((_, note) => note.time + 1);
  audio = new Audio(pack);
});

afterEach(() => {
  audio.dispose();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('nothing sounds before the first gesture, and then the music that was asked for starts', () => {
  audio.play('click');
  audio.setScene({ music: 'lumen', ambience: null, mood: 'calm' });
  expect(played).not.toHaveBeenCalled();
  pressKey();
  expect(soundsOver(4)).toContain('flute');
});

test('a muted sound is not made at all', () => {
  pressKey();
  audio.setVolumes({ master: 1, music: 1, effects: 0, ambience: 1 });
  audio.play('cut');
  expect(played).not.toHaveBeenCalled();
});

test('a sound comes from its side, fainter with distance, and not at all beyond its range', () => {
  pressKey();
  audio.listen(100, 50, NORTH);
  audio.play('cut', { x: 104, z: 50 });
  audio.play('crush', { x: 80, z: 50 });
  audio.play('knock', { x: 100, z: 150 });
  const [east, west, far] = played.mock.calls.map(([, note]) => note);
  expect(east?.pan).toBeGreaterThan(0.3);
  expect(west?.pan).toBeLessThan(-0.3);
  expect(east?.volume).toBe(1);
  expect(west?.volume).toBeLessThan(0.5);
  expect(far).toBeUndefined();
});

test('ten victims of one blow make one sound', () => {
  pressKey();
  for (let victim = 0; victim < 10; victim++) audio.play('cut');
  expect(played).toHaveBeenCalledTimes(1);
});

test('voices are limited, and a distant crowd leaves room for what is near', () => {
  pressKey();
  const everything = Object.keys(pack.sounds);
  for (const sound of everything) audio.play(sound, { x: 25, z: 0 });
  expect(played.mock.calls.length).toBeLessThan(MOST_VOICES);
  for (const sound of everything) audio.play(sound);
  expect(played).toHaveBeenCalledTimes(MOST_VOICES);
  clock += 2;
  audio.play('cut');
  expect(played).toHaveBeenCalledTimes(MOST_VOICES + 1);
});

test("a boss's music replaces the place's, and the ambience goes on", () => {
  pressKey();
  audio.setScene({ music: 'vale', ambience: 'shore', mood: 'calm', conditions: FAIR });
  expect(soundsOver(10)).toContain('harp');
  audio.setScene({ music: 'vale', ambience: 'shore', mood: 'boss', conditions: FAIR });
  soundsOver(3);
  const heard = soundsOver(10);
  expect(heard).toEqual(expect.arrayContaining(['drum', 'wave']));
  expect(heard).not.toContain('harp');
});

test('muted music is not played at all', () => {
  pressKey();
  audio.setVolumes({ master: 1, music: 0, effects: 1, ambience: 1 });
  audio.setScene({ music: 'vale', ambience: null, mood: 'combat' });
  expect(soundsOver(5)).toEqual([]);
});

test('a page that slept for ten minutes does not play all that it missed', () => {
  pressKey();
  audio.setScene({ music: 'vale', ambience: 'meadow', mood: 'calm' });
  clock += 600;
  expect(soundsOver(0.1).length).toBeLessThan(30);
});

function heardAt(scene: { music?: string; ambience?: string }, change: Partial<Conditions>): string[] {
  pressKey();
  const conditions = { ...FAIR, ...change };
  audio.setScene({ music: null, ambience: null, air: 'temperate-air', mood: 'calm', ...scene, conditions });
  return soundsOver(60);
}

test('larks sing over the meadow by day, and crickets and owls by night', () => {
  const byDay = heardAt({ ambience: 'meadow' }, {});
  const byNight = heardAt({ ambience: 'meadow' }, { period: 'night' });
  expect(byDay).toContain('lark');
  expect(byDay).not.toContain('cricket');
  expect(byNight).toEqual(expect.arrayContaining(['cricket', 'owl']));
  expect(byNight).not.toContain('lark');
});

test('dawn has a chorus, unless a storm drowns it', () => {
  expect(heardAt({}, { period: 'dawn' })).toEqual(expect.arrayContaining(['blackbird', 'wren', 'wood-dove']));
  const stormy = new Set(heardAt({}, { period: 'dawn', weather: 'storm' }));
  expect(stormy).toEqual(new Set(['downpour', 'squall', 'rolling-thunder']));
});

test('waders come to the shore only when the tide is out', () => {
  expect(heardAt({ ambience: 'shore' }, { tide: 'low' })).toContain('curlew');
  expect(heardAt({ ambience: 'shore' }, { tide: 'high' })).not.toContain('curlew');
});

test('after dark the walking tune loses its bass and gains bells', () => {
  expect(heardAt({ music: 'vale' }, {})).toContain('bass');
  const byNight = heardAt({ music: 'vale' }, { period: 'night' });
  expect(byNight).toContain('glass-bells');
  expect(byNight).not.toContain('bass');
});

test('thunder comes from the side of its lightning', () => {
  pressKey();
  audio.listen(0, 0, NORTH);
  audio.thunder('near-thunder', Math.PI / 2);
  expect(played.mock.lastCall?.[1].pan).toBeGreaterThan(0.3);
});

test('a scene can be overruled, down to the music of its fights, and is then given back', () => {
  const calm = { music: 'hold-peace', ambience: null, mood: 'calm' } as const;
  audio.setScene(calm);
  audio.overrule({ mood: 'combat', combatMusic: 'acid-hiss' });
  pressKey();
  expect(new Set(soundsOver(8))).toEqual(new Set(['downpour', 'sizzle']));
  audio.overrule({});
  expect(soundsOver(8)).toContain('lute');
});
