import { Color } from 'three';
import { expect, test } from 'vitest';
import pack from '../../generated/fixtures/pack.json';
import { SkyBlend } from './sky-blend';

const { golden, twilight } = pack.skies;

const TOWN = { sky: twilight, centre: [0, 0], radius: 40 } as const;

function lookAt(distance: number) {
  const sky = new SkyBlend(golden, [TOWN]);
  sky.moveTo(0, -distance);
  return sky.look;
}

test('it is twilight in the square and golden far out in the fields', () => {
  expect(lookAt(10).colours.fog.getHex()).toBe(new Color(twilight.fog.colour).getHex());
  expect(lookAt(10).amounts.stars).toBe(twilight.dome.stars);
  expect(lookAt(200).colours.fog.getHex()).toBe(new Color(golden.fog.colour).getHex());
});

test('no ten paces on the way out of town change the light by more than a sixth', () => {
  const whole = twilight.lamps - golden.lamps;
  for (let distance = 0; distance < 200; distance += 5) {
    expect(lookAt(distance).amounts.lamps - lookAt(distance + 10).amounts.lamps).toBeLessThan(whole / 6);
  }
});

test('the moon and stars have faded before the sun takes their place', () => {
  let distance = 0;
  while (lookAt(distance + 1).orb.markings === twilight.orb.markings) distance++;
  expect(lookAt(distance).orbOpacity).toBeLessThan(0.05);
  expect(lookAt(distance).amounts.stars).toBeLessThan(0.05);
});
