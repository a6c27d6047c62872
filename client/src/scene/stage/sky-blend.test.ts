import { Color } from 'three';
import { expect, test } from 'vitest';
import fixture from '../../generated/fixtures/pack.json';
import type { Pack } from '../../generated/Pack';
import { AFTERNOON, HOURS } from './hours';
import { type LocalSky, SkyBlend } from './sky-blend';
import { lightOf } from './sky-look';

const { skies } = fixture as unknown as Pack;
const { golden, twilight, moonlit, greenwood, underground } = skies;

const MIDNIGHT = HOURS.night + 0.5;
const TOWN: LocalSky = { sky: twilight, centre: [0, 0], radius: 40 };
const WOOD: LocalSky = { sky: greenwood, centre: [0, -110], radius: 40 };
const CAVE: LocalSky = { sky: underground, centre: [0, 0], radius: 20 };

function lookAt(distance: number, hour: number, locals = [TOWN]) {
  const sky = new SkyBlend(golden, locals, skies);
  sky.moveTo(0, -distance, hour);
  return sky.look;
}

const hex = (colour: string) => new Color(colour).getHex();

test("a town has a night of its own, and shares the island's day", () => {
  expect(lookAt(10, MIDNIGHT).colours.fog.getHex()).toBe(hex(twilight.fog.colour));
  expect(lookAt(200, MIDNIGHT).colours.fog.getHex()).toBe(hex(moonlit.fog.colour));
  expect(lookAt(10, AFTERNOON).colours.fog.getHex()).toBe(hex(golden.fog.colour));
});

test('no ten paces from the town into the wood change the light by more than a sixth', () => {
  const lightAt = (distance: number) => lightOf(lookAt(distance, MIDNIGHT, [TOWN, WOOD]));
  for (let distance = 0; distance < 250; distance += 5)
    expect(Math.abs(lightAt(distance) / lightAt(distance + 10) - 1)).toBeLessThan(1 / 6);
});

test('a cave is as dark at noon as at night, whatever lies round it', () => {
  for (const hour of [HOURS.day + 0.5, MIDNIGHT])
    expect(lookAt(0, hour, [CAVE, WOOD]).colours.fog.getHex()).toBe(hex(underground.fog.colour));
});
