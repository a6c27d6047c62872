// Finding room for the large map's labels.

import { expect, test } from 'vitest';
import { arrange } from './labels';

const town = { x: 0, y: 0, width: 80, height: 40 };

test('a label that would cover an earlier one steps aside', () => {
  const lake = { x: -50, y: 10, width: 60, height: 20 };
  expect(arrange([town, lake])).toEqual([
    [0, 0],
    [-30, 0],
  ]);
});

test('a label with no room near its place is left out', () => {
  const well = { x: 30, y: 15, width: 20, height: 10 };
  expect(arrange([town, well])).toEqual([[0, 0], undefined]);
});

test('a label keeps off a mark', () => {
  expect(arrange([town], [{ x: 30, y: 30, width: 10, height: 10 }])).toEqual([[0, -40]]);
});
