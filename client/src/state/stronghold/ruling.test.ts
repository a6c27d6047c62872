// What a ruler's pointer and keys ask of the server.

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { UnitView } from '../../generated/UnitView';
import { commands } from '../commands';
import { refusals } from '../feeds';
import { openWindows } from '../windows';
import { world } from '../world';
import {
  applyTool,
  chronicle,
  device,
  follow,
  gaze,
  isChoosingMap,
  middleOfView,
  plot,
  pointAt,
  pressAt,
  selection,
  tool,
  view,
} from '.';
import { ascend, asked, hear, hold, rule } from './rehearsal';

const TAKEN = { key: 'refusal-ground-taken', args: {} };

beforeEach(() => {
  vi.useFakeTimers();
  device.value = 'mouse';
  ascend();
});

afterEach(() => {
  vi.runAllTimers();
  vi.useRealTimers();
});

test('a moving pointer surveys ten times a second, and last where it came to rest', () => {
  tool.value = { build: 'house' };
  for (let x = 0; x < 100; x++) {
    pointAt([x, 0]);
    vi.advanceTimersByTime(10);
  }
  vi.advanceTimersByTime(1000);
  expect(asked).toHaveLength(11);
  expect(asked.at(-1)).toEqual({ survey: { building: 'house', at: [99, 0] } });
});

test('a building stays in hand through a refusal, until it is founded', () => {
  tool.value = { build: 'house' };
  pressAt([4, 5]);
  expect(asked).toContainEqual({ build: { building: 'house', at: [4, 5] } });
  hear({ refused: TAKEN });
  expect(tool.value).toEqual({ build: 'house' });
  hear({ reign_news: { founded: { building: 'house', at: [9, 9] } } });
  expect(tool.value).toBeNull();
});

test('a double click orders one building, and a press after a refusal another', () => {
  const orders = () => asked.filter((request) => typeof request === 'object' && 'build' in request).length;
  tool.value = { build: 'house' };
  pressAt([4, 5]);
  pressAt([4, 5]);
  expect(orders()).toBe(1);
  hear({ refused: TAKEN });
  pressAt([4, 5]);
  expect(orders()).toBe(2);
});

test('the camera lets an adventurer go with the selection, or when a tool is taken up', () => {
  selection.value = { unit: 7 };
  follow(7);
  selection.value = null;
  expect(gaze.value).toBeNull();
  follow(7);
  tool.value = { bounty: 'explore', gold: 50 };
  expect(gaze.value).toBeNull();
});

test('a finger only aims, and the button builds there', () => {
  device.value = 'touch';
  tool.value = { build: 'house' };
  pressAt([4, 5]);
  pointAt([20, 20]);
  expect(asked).toEqual([{ survey: { building: 'house', at: [4, 5] } }]);
  applyTool();
  expect(asked.at(-1)).toEqual({ build: { building: 'house', at: [4, 5] } });
});

test('a late answer about another building is not shown', () => {
  tool.value = { build: 'forge' };
  hear({ plot: { building: 'house', at: [0, 0], refusal: TAKEN } });
  expect(plot.value).toBeNull();
  hear({ plot: { building: 'forge', at: [0, 0], refusal: TAKEN } });
  expect(plot.value?.refusal).toEqual(TAKEN);
});

test('a bounty to attack needs someone under the pointer', () => {
  tool.value = { bounty: 'attack', gold: 50 };
  pressAt([1, 1]);
  expect([asked.length, refusals.entries.value.length]).toEqual([0, 1]);
  pressAt([1, 1], 7);
  expect(asked).toEqual([{ offer: { task: { attack: { unit: 7 } }, gold: 50 } }]);
  expect(tool.value).toBeNull();
});

test('a selection ends with its unit or its bounty', () => {
  pressAt([0, 0], 7);
  hear({ gone: { unit: 8 } });
  expect(selection.value).toEqual({ unit: 7 });
  hear({ gone: { unit: 7 } });
  expect(selection.value).toBeNull();
  pressAt([0, 0], 7, 3);
  expect(selection.value).toEqual({ bounty: 3 });
  rule({ bounties: [] });
  expect(selection.value).toBeNull();
});

test('a building is let go as it falls, and a walker is kept', () => {
  const motion = { at: [0, 0], velocity: [0, 0], facing: 0 };
  const kinds = { 2: { building: { id: 'crypt' } }, 3: { creature: { id: 'goblin' } } };
  for (const [unit, kind] of Object.entries(kinds))
    hear({ appeared: { unit: Number(unit), kind, motion } as UnitView });
  selection.value = { unit: 2 };
  hold('castle', 'crypt');
  expect(selection.value).toEqual({ unit: 2 });
  hold('castle');
  expect(selection.value).toBeNull();
  selection.value = { unit: 3 };
  hold('castle');
  expect(selection.value).toEqual({ unit: 3 });
});

test('the pause key goes back to the pace that it stopped', () => {
  rule({ pace: 4 });
  commands.perform('pause');
  rule({ pace: 0 });
  commands.perform('pause');
  expect(asked).toEqual([{ pace: { pace: 0 } }, { pace: { pace: 4 } }]);
});

test('Escape puts down the tool, then the selection, and then opens the settings', () => {
  selection.value = { unit: 1 };
  tool.value = { build: 'house' };
  commands.perform('cancel');
  expect([tool.value, selection.value]).toEqual([null, { unit: 1 }]);
  commands.perform('cancel');
  expect([selection.value, openWindows.value]).toEqual([null, []]);
  commands.perform('cancel');
  expect(openWindows.value).toEqual(['settings']);
});

test('panning steers no hero', () => {
  commands.steer(1, 0);
  expect([asked, world.hero]).toEqual([[], undefined]);
});

test('an ending brings up the maps once, and a new reign starts clean', () => {
  const ending = { won: true, slain: 1, razed: 5, recruited: 1, fallen: 0, taxes: 9 };
  hear({
    reign_news: { began: { event: 'x', started: 0, intensity: 1, at: [0, 0], twist: null, names: [] } },
  });
  rule({ ending });
  expect([isChoosingMap.value, chronicle.value.length]).toEqual([true, 1]);
  commands.perform('cancel');
  rule({ ending });
  expect(isChoosingMap.value).toBe(false);
  ascend();
  expect(chronicle.value).toEqual([]);
});

test('the middle of a view in perspective is nearer its narrow edge', () => {
  view.value = [
    [-30, -20],
    [30, -20],
    [10, 20],
    [-10, 20],
  ];
  expect(middleOfView()).toEqual([0, 10]);
});
