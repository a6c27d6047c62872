// All of the game's sound. Browsers allow none before the player's first gesture, so it waits for that.

import type { Conditions } from '../generated/Conditions';
import type { Pack } from '../generated/Pack';
import type { Times } from '../generated/Times';
import { isNow } from '../state/times';
import { Deck } from './deck';
import { Ear, type Source } from './ear';
import { Mixer, type Volumes } from './mixer';
import { Mouth, type Utterance } from './mouth';
import { Synthesiser } from './synthesiser';
import { Voices } from './voices';

export type { Volumes };
export type Mood = 'calm' | 'combat' | 'boss';

/** One of each is heard at a time: a line is spoken to the player, and a bark to the air. */
export type Speech = 'line' | 'bark';

export interface Soundscape {
  /** The place's tunes. A fight replaces its music. */
  music: string | null;
  ambience: string | null;
  mood: Mood;
  /** In place of the usual tunes for a fight, and for a boss. */
  combatMusic?: string | null;
  bossMusic?: string | null;
  /** The tune of the island's climate, where the sky is open. */
  air?: string | null;
  /** Without them, only the parts of a tune that belong to no time are heard. */
  conditions?: Conditions;
}

interface Rig {
  context: AudioContext;
  mixer: Mixer;
  synthesiser: Synthesiser;
  music: Deck;
  ambience: Deck;
  air: Deck;
  mouths: Record<Speech, Mouth>;
  timer: ReturnType<typeof setInterval>;
}

const GESTURES = ['pointerdown', 'pointerup', 'keydown'];
const ADVANCE_MILLISECONDS = 200;
const AMBIENCE_FADE_SECONDS = 3;
/** Danger arrives at once, and peace returns slowly. */
const MUSIC_FADE_SECONDS: Record<Mood, number> = { calm: 4, combat: 1.5, boss: 0.8 };
const SPEECH_RANGE = 20;
const SPEECH_VOLUMES: Record<Speech, number> = { line: 1, bark: 0.55 };
const THUNDER_SPREAD = 0.6;
const INAUDIBLE = 0.01;
/** How long thunder takes to arrive from the furthest stroke, and how loud it still is. */
const FURTHEST_THUNDER = { seconds: 1.8, volume: 0.4 };

export class Audio {
  private rig: Rig | undefined;
  private volumes: Volumes = { master: 1, music: 1, effects: 1, ambience: 1 };
  private scene: Soundscape = { music: null, ambience: null, mood: 'calm' };
  private overruled: Partial<Soundscape> = {};
  private performance: string | null = null;
  private readonly ear = new Ear();
  private readonly voices = new Voices();

  constructor(private readonly pack: Pack) {
    for (const gesture of GESTURES) window.addEventListener(gesture, this.wake, { capture: true });
    if (navigator.userActivation?.hasBeenActive) this.wake();
  }

  /** Without a position, it is heard at full volume from the middle. */
  play(id: string, position?: Source): void {
    const sound = this.pack.sounds[id];
    if (!sound || this.areEffectsMuted || this.rig?.context.state !== 'running') return;
    const { context, synthesiser, mixer } = this.rig;
    const time = context.currentTime;
    const volume = position ? this.ear.volume(position, sound.range) : 1;
    const isDistant = position !== undefined && this.ear.isDistant(position);
    if (!(volume > INAUDIBLE && this.voices.admits(id, volume, isDistant, time))) return;
    const pan = position ? this.ear.pan(position) : 0;
    const end = synthesiser.play(sound, { time, semitones: 0, volume, pan, seconds: 0 }, mixer.effects);
    this.voices.add(id, volume, time, end);
  }

  speak(kind: Speech, utterance: Utterance, speaker: Source): void {
    const volume = this.ear.volume(speaker, SPEECH_RANGE) * SPEECH_VOLUMES[kind];
    if (this.areEffectsMuted || volume < INAUDIBLE || this.rig?.context.state !== 'running') return;
    void this.rig.mouths[kind].speak(utterance, { volume, pan: this.ear.pan(speaker) });
  }

  hush(kind: Speech): void {
    this.rig?.mouths[kind].hush();
  }

  /** Follows a stroke of lightning that lies towards `bearing`: the later, the fainter. */
  thunder(id: string, bearing: number): void {
    const sound = this.pack.sounds[id];
    if (!sound || this.rig?.context.state !== 'running') return;
    const { context, synthesiser, mixer } = this.rig;
    const far = Math.random();
    const time = context.currentTime + far * FURTHEST_THUNDER.seconds;
    const pan = Math.sin(this.ear.facing - bearing) * THUNDER_SPREAD;
    const volume = 1 - far * (1 - FURTHEST_THUNDER.volume);
    synthesiser.play(sound, { time, semitones: 0, volume, pan, seconds: 0 }, mixer.ambience);
  }

  /** `facing` is the way that the camera looks. */
  listen(x: number, z: number, facing: number): void {
    this.ear.x = x;
    this.ear.z = z;
    this.ear.facing = facing;
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    this.rig?.mixer.setVolumes(volumes);
    this.cueTunes();
  }

  setScene(scene: Soundscape): void {
    this.scene = scene;
    this.cueTunes();
  }

  /** These stand in for the scene's own until others are given. */
  overrule(parts: Partial<Soundscape>): void {
    this.overruled = parts;
    this.cueTunes();
  }

  /** A tune that someone nearby is playing, which takes the place of calm music. */
  setPerformance(tune: string | null): void {
    this.performance = tune;
    this.cueTunes();
  }

  dispose(): void {
    for (const gesture of GESTURES) window.removeEventListener(gesture, this.wake, { capture: true });
    clearInterval(this.rig?.timer);
    void this.rig?.context.close();
    this.rig = undefined;
  }

  private get areEffectsMuted(): boolean {
    return this.volumes.master * this.volumes.effects === 0;
  }

  /** A muted tune is not played at all, which spares a slow machine the work. */
  private cueTunes(): void {
    const { master, music, ambience } = this.volumes;
    const scene = { ...this.scene, ...this.overruled };
    const { mood } = scene;
    const { combat, boss } = this.pack.cues.music;
    const tune = {
      calm: this.performance ?? scene.music,
      combat: scene.combatMusic ?? combat,
      boss: scene.bossMusic ?? boss,
    }[mood];
    this.rig?.music.change(master * music > 0 ? tune : null, MUSIC_FADE_SECONDS[mood]);
    for (const deck of ['ambience', 'air'] as const)
      this.rig?.[deck].change(master * ambience > 0 ? (scene[deck] ?? null) : null, AMBIENCE_FADE_SECONDS);
  }

  private readonly isDue = (times: Times): boolean =>
    this.scene.conditions ? isNow(times, this.scene.conditions) : times.length === 0;

  /** Runs on every gesture, because a browser may suspend sound again, as during a phone call. */
  private readonly wake = (): void => {
    if (!this.rig) {
      this.rig = this.assemble();
      this.cueTunes();
    }
    // With no device to play on this fails, and the game goes on in silence.
    if (this.rig.context.state !== 'running') this.rig.context.resume().catch(() => undefined);
  };

  private assemble(): Rig {
    const context = new AudioContext();
    const mixer = new Mixer(context, this.volumes);
    const synthesiser = new Synthesiser(context);
    const music = new Deck(this.pack, synthesiser, mixer.music, this.isDue);
    const ambience = new Deck(this.pack, synthesiser, mixer.ambience, this.isDue);
    const air = new Deck(this.pack, synthesiser, mixer.ambience, this.isDue);
    const mouth = () => new Mouth(this.pack.sounds, synthesiser, mixer.effects);
    const mouths = { line: mouth(), bark: mouth() };
    const timer = setInterval(() => {
      music.advance();
      ambience.advance();
      air.advance();
    }, ADVANCE_MILLISECONDS);
    return { context, mixer, synthesiser, music, ambience, air, mouths, timer };
  }
}
