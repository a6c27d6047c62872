// How a line is timed and tuned.

import { expect, test } from 'vitest';
import type { Manner } from '../generated/Manner';
import type { Mood } from '../generated/Mood';
import { phrase } from './phrasing';

const MANNER: Manner = { id: 'even', syllables: ['ba', 'bo'], pace: 10, lilt: 1 };
const LINE = 'Boa noite, forasteiro. Você viu os lobos?';

const lastAt = (line: string, mood: Mood) => phrase(line, MANNER, mood).words.at(-1)?.at ?? 0;

function meanPitch(mood: Mood): number {
  const { syllables } = phrase(LINE, MANNER, mood);
  return syllables.reduce((sum, { semitones }) => sum + semitones, 0) / syllables.length;
}

test('the words make up the line again, and each appears as a syllable sounds', () => {
  const { words, syllables } = phrase(LINE, MANNER, 'plain');
  expect(words.map(({ text }) => text).join('')).toBe(LINE);
  for (const { at } of words)
    expect(syllables.some((syllable) => Math.abs(syllable.at - at) < 0.001)).toBe(true);
});

test('a full stop is a longer pause than a comma', () => {
  expect(lastAt('No. Go', 'plain')).toBeGreaterThan(lastAt('No, go', 'plain'));
  expect(lastAt('No, go', 'plain')).toBeGreaterThan(lastAt('No go', 'plain'));
});

test('a question ends on its highest note, and a statement does not', () => {
  const endsHighest = (line: string) => {
    const notes = phrase(line, MANNER, 'plain').syllables.map(({ semitones }) => semitones);
    return notes.at(-1) === Math.max(...notes);
  };
  expect(endsHighest('You have seen the wolves?')).toBe(true);
  expect(endsHighest('You have seen the wolves.')).toBe(false);
});

test('the glad speak higher than the cross, and the sleepy slower than the worried', () => {
  expect(meanPitch('glad')).toBeGreaterThan(meanPitch('cross') + 3);
  expect(lastAt(LINE, 'sleepy')).toBeGreaterThan(lastAt(LINE, 'worried') * 1.5);
});

test('the longest line is all there in a few seconds, and its syllables come no faster for it', () => {
  const { words, syllables } = phrase('Interminable, '.repeat(25), MANNER, 'plain');
  expect(words.at(-1)?.at).toBeLessThan(3.5);
  for (const [index, { at }] of syllables.slice(1).entries())
    expect(at - syllables[index].at).toBeGreaterThan(0.099);
});

test('a notice board says it all at once, in silence', () => {
  expect(phrase(LINE, undefined, 'plain')).toEqual({ words: [{ text: LINE, at: 0 }], syllables: [] });
});
