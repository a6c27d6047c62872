import { PerspectiveCamera } from 'three';
import { expect, test } from 'vitest';
import { Lens } from './lens';
import { DISTANCES, Vantage } from './vantage';

const LONG = 10;

function overKingdom(): Vantage {
  return Object.assign(new Vantage(), { radius: 100 });
}

function lensOf(
  vantage: Vantage,
  surfaceAt = (_x: number, _z: number) => 0,
  [width, height] = [1280, 720],
): Lens {
  const lens = new Lens(new PerspectiveCamera(1, width / height, 1, 400), surfaceAt);
  Object.assign(lens, { width, height }).aim(
    { x: vantage.centre.x, y: 0, z: vantage.centre.y },
    vantage.distance,
  );
  return lens;
}

test('the camera glides to where it is sent, but is dragged at once', () => {
  const vantage = overKingdom();
  vantage.goTo([30, 0]);
  vantage.update(1 / 60);
  expect(vantage.centre.x).toBeGreaterThan(0);
  expect(vantage.centre.x).toBeLessThan(10);
  vantage.update(LONG);
  vantage.drag(0, -5);
  expect(vantage.centre.x).toBeCloseTo(30);
  expect(vantage.centre.y).toBeCloseTo(-5);
});

test('it stops at the border, and comes straight back from there', () => {
  const vantage = overKingdom();
  vantage.push(900, 0);
  vantage.push(-10, 0);
  vantage.update(LONG);
  expect(vantage.centre.x).toBeCloseTo(90);
});

test('it zooms no further than its limits', () => {
  const vantage = overKingdom();
  vantage.zoom(99);
  vantage.update(LONG);
  expect(vantage.distance).toBeCloseTo(DISTANCES.furthest);
  vantage.zoom(-99);
  vantage.update(LONG);
  expect(vantage.distance).toBeCloseTo(DISTANCES.closest);
});

test('the spot that is zoomed on stays under the pointer', () => {
  const vantage = overKingdom();
  const [x, z] = lensOf(vantage).levelAt(1000, 200);
  vantage.zoom(3, [x, z]);
  for (const dt of [0.05, LONG]) {
    vantage.update(dt);
    const pixel = lensOf(vantage).project(x, 0, z);
    expect([Math.round(pixel.x), Math.round(pixel.y)]).toEqual([1000, 200]);
  }
});

test('drawn right back, it shows about half of a kingdom, with north at the top', () => {
  const vantage = overKingdom();
  vantage.stretch(99, [0, 0]);
  const [topLeft, topRight, bottomRight, bottomLeft] = lensOf(vantage).corners();
  const breadth = (topRight[0] - topLeft[0] + bottomRight[0] - bottomLeft[0]) / 2;
  const share = (breadth * (bottomLeft[1] - topLeft[1])) / (Math.PI * vantage.radius ** 2);
  expect(share).toBeGreaterThan(0.4);
  expect(share).toBeLessThan(0.6);
});

test('the ground under a pixel is found on a hillside', () => {
  const hill = (x: number, z: number) => 6 + 0.2 * x - 0.3 * z;
  const lens = lensOf(overKingdom(), hill);
  const { x, y } = lens.project(12, hill(12, -8), -8);
  const [east, south] = lens.groundAt(x, y);
  expect(east).toBeCloseTo(12, 1);
  expect(south).toBeCloseTo(-8, 1);
});

test('on an upright screen, even the top corners are on the ground ahead', () => {
  const vantage = overKingdom();
  vantage.stretch(0, [0, 0]);
  const [[, north], , [, south]] = lensOf(vantage, undefined, [390, 844]).corners();
  expect(north).toBeLessThan(0);
  expect(north).toBeGreaterThan(-2 * DISTANCES.closest);
  expect(south).toBeGreaterThan(0);
});
