// How a rectangle of the screen makes way.

import { expect, test } from 'vitest';
import { Box } from './box';

function sunk(y: number): number {
  const plate = Object.assign(new Box(), { y, width: 160, height: 50 });
  plate.sinkBelow(110);
  return plate.y;
}

test("a plate that reaches into the boss's bar, or off the screen, sinks until it is just clear", () => {
  expect([sunk(140), sunk(-300)]).toEqual([160, 160]);
});

test('a plate that is already clear stays where it is', () => {
  expect(sunk(400)).toBe(400);
});
