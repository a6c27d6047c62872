// Times a line word by word, and gives its syllables a tune. The bubble and the mumbling both follow it.

import type { Manner } from '../generated/Manner';
import type { Mood } from '../generated/Mood';
import { Random } from '../scene/kit/random';

export interface Syllable {
  sound: string;
  /** In seconds from the start of the line, as are a word's. */
  at: number;
  semitones: number;
  volume: number;
}

export interface Phrase {
  /** Each with the space that follows it. */
  words: { text: string; at: number }[];
  syllables: Syllable[];
}

interface Colouring {
  /** Multiples of the manner's own. */
  pace: number;
  lilt: number;
  volume: number;
  /** In semitones: over the whole line, and by the end of each sentence. */
  lift: number;
  drift: number;
}

const COLOURINGS: Record<Mood, Colouring> = {
  plain: { pace: 1, lilt: 1, volume: 1, lift: 0, drift: -1.5 },
  glad: { pace: 1.12, lilt: 1.35, volume: 1.1, lift: 2, drift: 1.5 },
  cross: { pace: 1.15, lilt: 0.55, volume: 1.3, lift: -2, drift: -3 },
  worried: { pace: 1.25, lilt: 0.7, volume: 0.85, lift: 3, drift: 0.5 },
  sleepy: { pace: 0.72, lilt: 0.4, volume: 0.7, lift: -2.5, drift: -2.5 },
  sly: { pace: 0.88, lilt: 1.5, volume: 0.75, lift: -1, drift: 2 },
};

/** Fewer than in speech, so that the words come faster than anyone reads. */
const LETTERS_A_SYLLABLE = 6;
/** In syllables. */
const PAUSES = { comma: 0.7, stop: 1.5 };
/** A longer line is hurried, and drops syllables to keep its pace. */
const LONGEST_SECONDS = 3.2;
const QUESTION_SEMITONES = 5;
const EXCLAMATION = { semitones: 2, volume: 1.2 };
const UNSTRESSED = 0.75;
const SENTENCE_END = /[.!?…]\W*$/;

/** The same word is always mumbled the same way. */
function diceFor(word: string): Random {
  return new Random([...word].reduce((seed, letter) => Math.imul(seed, 31) + letter.charCodeAt(0), 7));
}

function pauseAfter(word: string): number {
  if (SENTENCE_END.test(word)) return PAUSES.stop;
  return /[,;:]\W*$/.test(word) ? PAUSES.comma : 0;
}

function syllablesIn(word: string): number {
  return Math.ceil(word.replace(/[^\p{L}\p{N}]/gu, '').length / LETTERS_A_SYLLABLE);
}

/** For each word, how far through its sentence it comes, up to 1. */
function progressOf(words: string[]): number[] {
  let start = 0;
  return words.flatMap((word, index) => {
    if (!SENTENCE_END.test(word) && index < words.length - 1) return [];
    const length = index + 1 - start;
    start = index + 1;
    return Array.from({ length }, (_, place) => (place + 1) / length);
  });
}

function voice(word: string, progress: number, manner: Manner, colouring: Colouring): Omit<Syllable, 'at'>[] {
  const dice = diceFor(word);
  const count = syllablesIn(word);
  const isExclaimed = word.includes('!');
  return Array.from({ length: count }, (_, index) => {
    const wander = dice.spread(manner.lilt * colouring.lilt);
    const isAsked = word.includes('?') && index === count - 1;
    const tune = isAsked ? QUESTION_SEMITONES : wander + colouring.drift * progress;
    return {
      sound: dice.pick(manner.syllables),
      semitones: colouring.lift + tune + (isExclaimed ? EXCLAMATION.semitones : 0),
      volume: colouring.volume * (isExclaimed ? EXCLAMATION.volume : index === 0 ? 1 : UNSTRESSED),
    };
  });
}

/** Without a manner, the whole line is there at once, in silence. */
export function phrase(line: string, manner: Manner | undefined, mood: Mood): Phrase {
  if (!manner) return { words: [{ text: line, at: 0 }], syllables: [] };
  const colouring = COLOURINGS[mood];
  const beat = 1 / (manner.pace * colouring.pace);
  const texts = line.match(/\S+\s*/g) ?? [];
  const beats = texts.reduce((sum, text) => sum + syllablesIn(text) + pauseAfter(text), 0);
  const step = Math.min(beat, LONGEST_SECONDS / beats);
  const progress = progressOf(texts);
  const spoken: Phrase = { words: [], syllables: [] };
  let at = 0;
  let free = 0;
  for (const [index, text] of texts.entries()) {
    spoken.words.push({ text, at });
    for (const syllable of voice(text, progress[index] ?? 1, manner, colouring)) {
      if (free < at + step) {
        const start = Math.max(at, free);
        spoken.syllables.push({ ...syllable, at: start });
        free = start + beat;
      }
      at += step;
    }
    at += pauseAfter(text) * step;
  }
  return spoken;
}
