import { describe, expect, it } from 'vitest';
import type { Ground } from '../../generated/Ground';
import { contours } from './contours';
import { heightAt } from './heights';

function ground(size: number, rows: number[][]): Ground {
  return { size, samples: rows.length, heights: rows.flat(), obstacles: [], decks: [] };
}

describe('the height of the ground', () => {
  const saddle = ground(10, [
    [0, 400],
    [200, -200],
  ]);

  it('is that of the samples at their own points, from the north-west corner', () => {
    expect(heightAt(saddle, 5, -5)).toBe(4);
    expect(heightAt(saddle, -5, 5)).toBe(2);
  });

  it('is bilinear between them, as in the simulation', () => {
    expect(heightAt(saddle, 0, 0)).toBeCloseTo(1);
    expect(heightAt(saddle, 2.5, -2.5)).toBeCloseTo(2);
  });

  it('is that of the edge beyond it', () => {
    expect(heightAt(saddle, 900, 900)).toBe(-2);
  });
});

describe('contours', () => {
  const atoll = ground(40, [
    [-100, -100, -100, -100, -100],
    [-100, 300, 100, 100, -100],
    [-100, 100, -200, 100, -100],
    [-100, 100, 100, 100, -100],
    [-100, -100, -100, -100, -100],
  ]);

  it('ring an island and its lake, at the height asked for', () => {
    const loops = contours(atoll, 0);
    expect(loops.map(({ length }) => length)).toEqual([12, 4]);
    for (const [x, z] of loops.flat()) expect(heightAt(atoll, x, z)).toBeCloseTo(0, 1);
  });

  it('are absent above the summit', () => {
    expect(contours(atoll, 4)).toEqual([]);
  });
});
