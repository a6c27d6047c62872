// When a telegraph fills, strikes and is dropped.

import { expect, it, vi } from 'vitest';
import type { Warning } from '../generated/Warning';
import { Telegraphs } from './telegraphs';

const BITE: Warning = {
  warning: 7,
  unit: 1,
  skill: 'rending-bite',
  shape: { circle: { radius: 3 } },
  centre: [0, 0],
  direction: [0, 1],
  started: 100,
  charge: 20,
  grace: 4,
};

/** The warning arrives at tick 104 of the hero's timeline. */
function warned() {
  const show = { fill: vi.fn(), strike: vi.fn(), cancel: vi.fn() };
  const telegraphs = new Telegraphs(() => show);
  telegraphs.begin(BITE, 104);
  return { telegraphs, show };
}

it('fills from its arrival, and strikes once when the grace is over', () => {
  const { telegraphs, show } = warned();
  telegraphs.advance(114);
  expect(show.fill).toHaveBeenLastCalledWith(0.5, 0.5);
  telegraphs.advance(123.9);
  expect(show.strike).not.toHaveBeenCalled();
  telegraphs.advance(124);
  telegraphs.advance(125);
  expect(show.strike).toHaveBeenCalledOnce();
});

it('is as far along as it was, when a replay lands in the middle of it', () => {
  const show = { fill: vi.fn(), strike: vi.fn(), cancel: vi.fn() };
  const open = vi.fn(() => show);
  const telegraphs = new Telegraphs(open);
  telegraphs.begin(BITE, 118, BITE.started);
  telegraphs.advance(118);
  expect(open).toHaveBeenCalledWith(BITE, 0.3, 0.9);
  expect(show.fill).toHaveBeenLastCalledWith(0.75, 0.3);
});

it('never strikes once it is cancelled', () => {
  const { telegraphs, show } = warned();
  telegraphs.advance(110);
  telegraphs.cancel(BITE.warning);
  telegraphs.advance(124);
  expect(show.cancel).toHaveBeenCalledOnce();
  expect(show.strike).not.toHaveBeenCalled();
});

it('is not played to a tab that comes back long after', () => {
  const { telegraphs, show } = warned();
  telegraphs.advance(12_000);
  expect(show.strike).not.toHaveBeenCalled();
});
