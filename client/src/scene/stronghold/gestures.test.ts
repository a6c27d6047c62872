import { expect, test, vi } from 'vitest';
import { Gestures } from './gestures';

function hand() {
  const heard = { press: vi.fn(), drag: vi.fn(), pinch: vi.fn() };
  return { heard, gestures: new Gestures(heard) };
}

const at = (x: number, y = 0) => ({ x, y });

test('a press may tremble', () => {
  const { heard, gestures } = hand();
  gestures.down(1, at(0));
  gestures.move(1, at(3));
  gestures.up(1, at(3));
  expect(heard.press).toHaveBeenCalledExactlyOnceWith(at(3));
  expect(heard.drag).not.toHaveBeenCalled();
});

test('a drag counts from where it began, and is no press even if it comes back', () => {
  const { heard, gestures } = hand();
  gestures.down(1, at(0));
  for (const x of [4, 20, 0]) gestures.move(1, at(x));
  gestures.up(1, at(0));
  expect(heard.drag.mock.calls).toEqual([
    [at(0), at(20)],
    [at(20), at(0)],
  ]);
  expect(heard.press).not.toHaveBeenCalled();
});

test('two fingers pinch about their middle, and neither presses as it lifts', () => {
  const { heard, gestures } = hand();
  gestures.down(1, at(0));
  gestures.down(2, at(100));
  gestures.move(2, at(200));
  gestures.up(2, at(200));
  gestures.up(1, at(0));
  expect(heard.pinch).toHaveBeenCalledExactlyOnceWith(at(100), 2);
  expect(heard.press).not.toHaveBeenCalled();
});
