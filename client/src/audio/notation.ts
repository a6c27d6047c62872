// Reads a bar of a score into notes and pitches.

export interface WrittenNote {
  /** Counted from 0. */
  degree: number;
  octave: number;
  /** As shares of the bar. */
  start: number;
  length: number;
}

const OCTAVE_MARKS: Record<string, number> = { ',': -1, "'": 1 };

/** `chance`, from 0 up to 1, picks one of the bar's versions. */
export function readBar(bar: string, chance: number): WrittenNote[] {
  const versions = bar.split('|');
  const steps = versions[Math.floor(chance * versions.length)]?.match(/\S+/g) ?? [];
  const length = 1 / steps.length;
  const notes: WrittenNote[] = [];
  let sounding: WrittenNote[] = [];
  steps.forEach((step, index) => {
    if (step === '-') {
      for (const note of sounding) note.length += length;
      return;
    }
    sounding = (step === '.' ? [] : step.split('+')).map((name) => ({
      degree: Number(name.charAt(0)) - 1,
      octave: OCTAVE_MARKS[name.charAt(1)] ?? 0,
      start: index * length,
      length,
    }));
    notes.push(...sounding);
  });
  return notes;
}

/** Semitones above the key note. Degrees past the scale's end go on into the next octave. */
export function pitchOf(scale: number[], degree: number): number {
  const octave = Math.floor(degree / scale.length);
  return (scale[degree - octave * scale.length] ?? 0) + 12 * octave;
}
