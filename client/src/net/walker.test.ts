// The movement step against walks that the server's step took over the same ground.

import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import type { Footing } from '../generated/Footing';
import type { Land } from '../generated/Land';
import { WalkingGround } from './ground';
import { Walker } from './walker';

function fixture<T>(name: string): T {
  return JSON.parse(readFileSync(new URL(`../generated/fixtures/${name}.json`, import.meta.url), 'utf8'));
}

const ground = new WalkingGround(fixture<Land>('bosque').ground);
const walks = fixture<(Footing & { path: [number, number][] })[]>('steps');

/** How far the walker strays from the server's path, at worst. */
function stray(walk: (typeof walks)[number], over: WalkingGround | null): number {
  const walker = new Walker();
  walker.assume(walk);
  const gaps = walk.path.map(([x, z]) => {
    walker.step(over);
    return Math.hypot(walker.x - x, walker.z - z);
  });
  return Math.max(...gaps);
}

it('walks where the server walks, to within a hair', () => {
  expect(Math.max(...walks.map((walk) => stray(walk, ground)))).toBeLessThan(0.02);
});

it('is held to walks that meet obstacles', () => {
  expect(walks.filter((walk) => stray(walk, null) > 0.5).length).toBeGreaterThan(3);
});

it('turns the corners of a way without a pause, until it is sent elsewhere', () => {
  const after = (ticks: number, detour?: Footing['gait']) => {
    const walker = new Walker();
    walker.assume({ at: [0, 0], gait: { toward: [1, 0] }, corners: [[1, 2]], speed: 5, shove: null });
    if (detour) walker.setGait(detour);
    for (let tick = 0; tick < ticks; tick++) walker.step(null);
    return [walker.x, walker.z];
  };
  expect(after(6)).toEqual([1, 0.5]);
  expect(after(40)).toEqual([1, 2]);
  expect(after(40, { toward: [-1, 0] })).toEqual([-1, 0]);
});
