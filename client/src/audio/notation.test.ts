import { expect, test } from 'vitest';
import { pitchOf, readBar } from './notation';

test('a hold lengthens the whole chord before it, and a rest ends it', () => {
  expect(readBar("1+3' - . -  5, - - -", 0)).toEqual([
    { degree: 0, octave: 0, start: 0, length: 0.25 },
    { degree: 2, octave: 1, start: 0, length: 0.25 },
    { degree: 4, octave: -1, start: 0.5, length: 0.5 },
  ]);
});

test('chance picks among the versions of a bar', () => {
  const degreeFor = (chance: number) => readBar('1 | 2 | 3', chance).map((note) => note.degree);
  expect([0, 0.5, 0.99].map(degreeFor)).toEqual([[0], [1], [2]]);
});

test('degrees run on into the octaves above and below', () => {
  const major = [0, 2, 4, 5, 7, 9, 11];
  expect([-2, 0, 4, 7, 9].map((degree) => pitchOf(major, degree))).toEqual([-3, 0, 7, 12, 16]);
});
