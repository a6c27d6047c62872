import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import land from '../../generated/fixtures/bosque.json';
import pack from '../../generated/fixtures/pack.json';
import type { Land } from '../../generated/Land';
import type { Pack } from '../../generated/Pack';
import { patchAt, sowCover } from './cover';
import { heightAt } from './heights';
import { Survey } from './survey';
import { Topsoil } from './topsoil';

const survey = new Survey(pack as unknown as Pack, land as unknown as Land);
const topsoil = new Topsoil(survey);
const sow = sowCover(survey, topsoil, { radiusOf: () => 0.3, thinning: 1 });

/** Where one prop grows on the square of side 96 round a place, sown in squares of `side`. */
function grownAt(place: keyof typeof land.centres, wanted: string, side = 12): Vector3[] {
  const [x = 0, z = 0] = land.centres[place];
  const found: Vector3[] = [];
  for (let north = z - 48; north < z + 48; north += side) {
    for (let west = x - 48; west < x + 48; west += side) {
      sow(west, north, side, (prop, matrix) => {
        if (prop === wanted) found.push(new Vector3().setFromMatrixPosition(matrix));
      });
    }
  }
  expect(found.length).toBeGreaterThan(10);
  return found;
}

describe('cover', () => {
  it('grows in the same spots whenever a player comes back', () => {
    expect(grownAt('wood-edge', 'fern')).toEqual(grownAt('wood-edge', 'fern'));
  });

  it('floats lilies on the lake, and keeps daisies ashore', () => {
    const depthUnder = ({ x, z }: Vector3) => -heightAt(survey.land.ground, x, z);
    expect(grownAt('lumen-lake', 'lilies').every((lily) => lily.y === 0 && depthUnder(lily) > 0)).toBe(true);
    expect(grownAt('lumen-lake', 'daisies').every((daisy) => depthUnder(daisy) < 0)).toBe(true);
  });

  it('grows no lilies in a harbour that has banks of its own', () => {
    const [x = 0, z = 0] = land.centres['porto-sal'];
    const grown = new Set<string>();
    sow(x - 28, z - 24, 24, (prop) => grown.add(prop));
    expect([grown.has('stones'), grown.has('lilies')]).toEqual([true, false]);
  });

  it('leaves the middle of every road to the pebbles', () => {
    for (const [x, z] of survey.land.roads
      .filter(({ width }) => width >= 2)
      .flatMap(({ through }) => through)) {
      expect([topsoil.offers('earth', x, z), topsoil.offers('turf', x, z)]).toEqual([true, false]);
    }
  });

  it('plants a field once, however it is cut into squares', () => {
    expect(grownAt('lumen-fields', 'cabbages', 6)).toHaveLength(
      grownAt('lumen-fields', 'cabbages', 48).length,
    );
  });

  it.each([0.1, 0.3, 0.7])('gathers in patches that take about %d of the ground', (share) => {
    const samples = Array.from({ length: 40_000 }, (_, index) => patchAt(index % 200, index / 200, share, 1));
    expect(samples.reduce((sum, one) => sum + one) / samples.length).toBeCloseTo(share, 1);
  });
});
