// Decides which sounds get to play when too many want to.

export const MOST_VOICES = 24;
/** Faint and distant sounds give up first, which leaves room for those near the listener. */
const MOST_FAINT_VOICES = 14;
const FAINT = 0.5;
/** Closer together than this, two of one sound are heard as one, only too loud. */
const SHORTEST_GAP_SECONDS = 0.04;

export class Voices {
  private voices: { sound: string; start: number; end: number; volume: number }[] = [];

  admits(sound: string, volume: number, isDistant: boolean, now: number): boolean {
    this.voices = this.voices.filter((voice) => voice.end > now);
    const doubled = this.voices.some(
      (voice) =>
        voice.sound === sound && now - voice.start < SHORTEST_GAP_SECONDS && voice.volume > volume / 2,
    );
    return !doubled && this.voices.length < (isDistant || volume < FAINT ? MOST_FAINT_VOICES : MOST_VOICES);
  }

  add(sound: string, volume: number, start: number, end: number): void {
    this.voices.push({ sound, start, end, volume });
  }
}
