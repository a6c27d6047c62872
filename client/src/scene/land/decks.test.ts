import { describe, expect, it } from 'vitest';
import fixture from '../../generated/fixtures/bosque.json';
import pack from '../../generated/fixtures/pack.json';
import type { Land } from '../../generated/Land';
import type { Pack } from '../../generated/Pack';
import { WalkingGround } from '../../net/ground';
import { Decks } from './decks';
import { heightAt } from './heights';
import { Survey } from './survey';

const land = fixture as unknown as Land;
const decks = new Decks(new Survey(pack as unknown as Pack, land));
const ground = new WalkingGround(land.ground);
const [east = 0, south = 0] = fixture.centres['canopy-walk'];
const PACE = 0.25;

/** From the eastern bank, up the ramp, past one trunk and over a bridge. */
const crossing = Array.from({ length: 50 / PACE }, (_, pace) => ({
  x: east + 40 - pace * PACE,
  z: south + 10.5,
}));

describe('the canopy walk', () => {
  it('bears a hero from the bank to the far platform, and not beside the bridge', () => {
    expect(crossing.filter((spot) => !ground.bears(spot))).toEqual([]);
    expect(ground.bears({ x: east - 1, z: south + 13 })).toBe(false);
  });

  it('lifts a hero high over the water without a sudden step', () => {
    const heights = crossing.map(({ x, z }) => decks.heightAt(x, z));
    const steps = heights.map((height, pace) => Math.abs(height - (heights[pace - 1] ?? height)));
    expect(Math.max(...steps)).toBeLessThan(0.2);
    expect(heights.at(-1)).toBeCloseTo(6);
  });

  it('sags in the middle of a bridge', () => {
    expect(decks.heightAt(east - 1, south + 10)).toBeCloseTo(5.2);
  });

  it('leaves the bank beside a ramp at its own height', () => {
    const [x, z] = [east + 32, south + 13];
    expect(decks.heightAt(x, z)).toBe(heightAt(land.ground, x, z));
  });
});
