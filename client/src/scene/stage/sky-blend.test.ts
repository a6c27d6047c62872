import { Color } from 'three';
import { expect, test } from 'vitest';
import pack from '../../generated/fixtures/pack.json';
import { SkyBlend } from './sky-blend';

const { golden, twilight } = pack.skies;

test('walking into town eases the sky to twilight, however often it is asked for', () => {
  const sky = new SkyBlend(golden);
  const stars: number[] = [];
  for (let second = 0; second < 5; second++) {
    sky.easeTo(twilight);
    sky.advance(1);
    stars.push(sky.look.amounts.stars);
  }
  expect(stars[0]).toBeGreaterThan(0);
  expect(stars[0]).toBeLessThan(0.5);
  expect(stars.at(-1)).toBe(twilight.dome.stars);
  expect(sky.look.colours.fog.getHex()).toBe(new Color(twilight.fog.colour).getHex());
});

test('turning back at the gate never makes the light jump', () => {
  const sky = new SkyBlend(golden);
  sky.easeTo(twilight);
  sky.advance(1.5);
  const { orbOpacity } = sky.look;
  const { lamps } = sky.look.amounts;
  sky.easeTo(golden);
  sky.advance(0.01);
  expect(sky.look.amounts.lamps).toBeCloseTo(lamps);
  expect(sky.look.orbOpacity).toBeCloseTo(orbOpacity);
});

test('the sun has faded before the moon takes its place', () => {
  const sky = new SkyBlend(golden);
  sky.easeTo(twilight);
  while (sky.look.orb.markings === golden.orb.markings) sky.advance(0.02);
  expect(sky.look.orbOpacity).toBeLessThan(0.05);
});
