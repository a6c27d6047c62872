// Keeping the numbers of a fight apart, and off the hero.

import { expect, test } from 'vitest';
import { Box } from './box';
import { Flight, LANES } from './flight';

const REM = 16;
const FRAME = 1 / 60;

const blow = (text: string, lanes = LANES.around) => new Flight(text, 1.7, REM, lanes);
const heroBox = () => Object.assign(new Box(), { x: 0, y: 100, width: 70, height: 100 });

function areApart(one: Box, other: Box): boolean {
  const across = Math.abs(one.x - other.x) - (one.width + other.width) / 2;
  const upright = Math.max(one.y - one.height - other.y, other.y - other.height - one.y);
  return Math.max(across, upright) > -0.001;
}

function expectAllApart(boxes: Box[]): void {
  const touching = boxes.filter((one) => boxes.some((other) => one !== other && !areApart(one, other)));
  expect(touching).toEqual([]);
}

test('a lone number rises straight from the body that was hit', () => {
  const flight = blow('43');
  flight.advance(0, 200, 300, []);
  expect(flight.box).toMatchObject({ x: 200, y: 300 });
  flight.advance(0.5, 200, 300, []);
  expect(flight.box.x).toBe(200);
  expect(flight.box.y).toBeLessThan(300);
});

test('blows that land together spread into lanes and rows, and never touch', () => {
  const taken: Box[] = [];
  for (const text of ['4', '3', '4', '3', '4', '11', '730', 'Absorbed']) blow(text).advance(0, 0, 0, taken);
  expectAllApart(taken);
  expect(new Set(taken.map(({ x }) => Math.sign(x))).size).toBe(3);
});

test('numbers stay apart and off the hero while the camera swings their bodies past each other', () => {
  const flights: Flight[] = [];
  for (let frame = 0; frame < 70; frame++) {
    if (frame % 5 === 0) flights.push(blow(String(7 ** (frame % 4))));
    const taken = [heroBox()];
    for (const [index, flight] of flights.entries()) {
      const angle = index + frame / 20;
      flight.advance(FRAME, 90 * Math.cos(angle), 50 + 40 * Math.sin(angle), taken);
    }
    expectAllApart(taken);
  }
});

test('the numbers of the hero keep to one side', () => {
  const hero = heroBox();
  const side = hero.x - hero.width / 2;
  const taken = [hero];
  for (const text of ['2', '3', '67', '+17', 'Absorbed']) {
    const flight = blow(text, LANES.leftwards);
    flight.advance(0, side, 50, taken);
    expect(flight.box.x + flight.box.width / 2).toBeLessThanOrEqual(side);
  }
  expectAllApart(taken);
});
