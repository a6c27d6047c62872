// Speaks one line at a time: from its recording if it has one, and otherwise in mumbled syllables.

import type { Pack } from '../generated/Pack';
import { Channel } from './mixer';
import type { Syllable } from './phrasing';
import type { Synthesiser } from './synthesiser';

export interface Utterance {
  syllables: Syllable[];
  /** What the speaker's pitch is multiplied by. */
  pitch: number;
  /** Fetches the line's audio file. */
  recording?: () => Promise<ArrayBuffer>;
}

/** Where the listener hears it from. */
export interface Placing {
  volume: number;
  pan: number;
}

const HUSH_SECONDS = 0.06;
const SEMITONES_AN_OCTAVE = 12;

export class Mouth {
  private speaking: Channel | undefined;

  constructor(
    private readonly sounds: Pack['sounds'],
    private readonly synthesiser: Synthesiser,
    private readonly output: Channel,
  ) {}

  /** Cuts short whatever it was saying. A recording that cannot be had or read is mumbled after all. */
  async speak(utterance: Utterance, placing: Placing): Promise<void> {
    this.hush();
    const channel = new Channel(this.output, 1);
    this.speaking = channel;
    const recorded = utterance.recording && (await this.decode(utterance.recording));
    if (this.speaking !== channel) return;
    if (recorded) this.replay(recorded, placing, channel);
    else this.mumble(utterance, placing, channel);
  }

  hush(): void {
    this.speaking?.fadeTo(0, HUSH_SECONDS);
    this.speaking = undefined;
  }

  private async decode(fetchFile: () => Promise<ArrayBuffer>): Promise<AudioBuffer | undefined> {
    try {
      return await this.synthesiser.context.decodeAudioData(await fetchFile());
    } catch (error) {
      console.warn(error);
      return undefined;
    }
  }

  private replay(buffer: AudioBuffer, { volume, pan }: Placing, channel: Channel): void {
    const { context } = this.synthesiser;
    const source = context.createBufferSource();
    const level = context.createGain();
    const panner = context.createStereoPanner();
    source.buffer = buffer;
    level.gain.value = volume;
    panner.pan.value = pan;
    source.connect(level).connect(panner).connect(channel.dry);
    source.start();
  }

  private mumble({ syllables, pitch }: Utterance, { volume, pan }: Placing, channel: Channel): void {
    const start = this.synthesiser.context.currentTime;
    const register = SEMITONES_AN_OCTAVE * Math.log2(pitch);
    for (const syllable of syllables) {
      const sound = this.sounds[syllable.sound];
      const note = {
        time: start + syllable.at,
        semitones: register + syllable.semitones,
        volume: volume * syllable.volume,
        pan,
        seconds: 0,
      };
      if (sound) this.synthesiser.play(sound, note, channel);
    }
  }
}
