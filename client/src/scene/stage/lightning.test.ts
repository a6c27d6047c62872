import { expect, test, vi } from 'vitest';
import { Lightning } from './lightning';

const FRAME = 1 / 60;

function strikesInAMinute(storm: number, isHeld = false): number {
  const lightning = new Lightning();
  lightning.isHeld = isHeld;
  let strikes = 0;
  for (let time = 0; time < 60; time += FRAME) {
    lightning.update(FRAME, storm);
    if (lightning.flash === 1) strikes++;
  }
  return strikes;
}

test('a wilder storm strikes more often, but never like a strobe', () => {
  expect(strikesInAMinute(1)).toBeGreaterThan(strikesInAMinute(0.4));
  expect(strikesInAMinute(1)).toBeLessThanOrEqual(15);
});

test('a clear sky never flashes', () => {
  expect(strikesInAMinute(0)).toBe(0);
});

test('a player who asks for less motion sees no flashes', () => {
  expect(strikesInAMinute(1, true)).toBe(0);
});

test('that player still hears the thunder', () => {
  const lightning = new Lightning();
  lightning.isHeld = true;
  lightning.onStrike = vi.fn();
  lightning.update(10, 1);
  expect(lightning.onStrike).toHaveBeenCalledOnce();
});
