// One playing of a tune, scheduled a little ahead of the clock for as long as it lasts.

import type { Pack } from '../generated/Pack';
import type { Score } from '../generated/Score';
import type { Stave } from '../generated/Stave';
import type { Times } from '../generated/Times';
import type { Tune } from '../generated/Tune';
import type { Channel } from './mixer';
import { pitchOf, readBar } from './notation';
import type { Note, Synthesiser } from './synthesiser';

/** The MIDI number of the pitch at which instruments are written. */
const CONCERT_KEY = 69;
/** Players are never quite together, nor equally loud twice. */
const LOOSENESS_SECONDS = 0.012;
const UNEVENNESS = 0.2;
const OFFBEAT_VOLUME = 0.82;
/** Chords above this degree are voiced an octave down, which keeps a bass line in one register. */
const HIGHEST_ROOT = 4;

function between(low: number, high: number): number {
  return low + Math.random() * (high - low);
}

/** Whether the parts of a tune that belong to these times should sound now. */
export type Cue = (times: Times) => boolean;

export class Recital {
  private barsPlayed = 0;
  private nextBar: number;
  private readonly nextScattered: number[];

  constructor(
    readonly tune: Tune,
    private readonly sounds: Pack['sounds'],
    private readonly synthesiser: Synthesiser,
    readonly channel: Channel,
    private readonly isDue: Cue,
  ) {
    const now = synthesiser.context.currentTime;
    this.nextBar = now;
    this.nextScattered = tune.scattered.map(({ every }) => now + between(0, every[0] / 2));
  }

  /** Whatever was missed while the page slept is dropped, not played all at once. */
  scheduleUntil(horizon: number): void {
    const now = this.synthesiser.context.currentTime;
    const { score, scattered } = this.tune;
    this.nextBar = Math.max(this.nextBar, now);
    for (; score && this.nextBar < horizon; this.nextBar += score.bar) {
      for (const stave of score.staves) if (this.isDue(stave.when)) this.playBar(score, stave);
      this.barsPlayed++;
    }
    scattered.forEach(({ sound, volume, every, when }, index) => {
      let time = Math.max(this.nextScattered[index] ?? now, now);
      for (; time < horizon; time += between(...every)) {
        if (!this.isDue(when)) continue;
        const pan = between(-0.8, 0.8);
        this.play(sound, { time, semitones: 0, volume: volume * between(0.6, 1), pan, seconds: 0 });
      }
      this.nextScattered[index] = time;
    });
  }

  private playBar(score: Score, stave: Stave): void {
    const round = (Math.floor(this.barsPlayed / score.chords.length) % score.rounds) + 1;
    if (stave.rounds.length > 0 && !stave.rounds.includes(round)) return;

    const bar = this.barsPlayed % score.chords.length;
    const chord = (score.chords[bar] ?? 1) - 1;
    const root = stave.follows === 'chord' ? chord - (chord > HIGHEST_ROOT ? score.scale.length : 0) : 0;
    const key = stave.follows === 'sound' ? 0 : score.key - CONCERT_KEY;
    for (const note of readBar(stave.bars[bar % stave.bars.length] ?? '', Math.random())) {
      const accent = note.start === 0 || note.start === 0.5 ? 1 : OFFBEAT_VOLUME;
      this.play(stave.sound, {
        time: this.nextBar + note.start * score.bar + between(0, LOOSENESS_SECONDS),
        semitones: key + pitchOf(score.scale, root + note.degree) + 12 * (stave.octave + note.octave),
        volume: stave.volume * accent * between(1 - UNEVENNESS, 1),
        pan: stave.pan,
        seconds: note.length * score.bar,
      });
    }
  }

  private play(id: string, note: Note): void {
    const sound = this.sounds[id];
    if (sound) this.synthesiser.play(sound, note, this.channel);
  }
}
