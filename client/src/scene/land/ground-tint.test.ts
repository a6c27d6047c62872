import { expect, test } from 'vitest';
import ermo from '../../generated/fixtures/ermo.json';
import fixture from '../../generated/fixtures/pack.json';
import type { Land } from '../../generated/Land';
import type { Pack } from '../../generated/Pack';
import { paintTint } from './ground-tint';
import { Survey } from './survey';

test('one biome fades into the next, with no specks of either beyond the border', () => {
  const pack = fixture as unknown as Pack;
  const plain = (colour: string) => ({ ...pack.biomes.meadow, ground: [colour, colour, colour] });
  const biomes = { dark: plain('#000000'), light: plain('#ffffff') };
  const { samples } = ermo.ground;
  const biome_map = ermo.biome_map.map((_, index) => Number(index % samples > samples / 2));
  const land = { ...ermo, biomes: ['dark', 'light'], biome_map };
  const tint = paintTint(new Survey({ ...pack, biomes } as unknown as Pack, land as unknown as Land));

  for (let z = -99; z < 100; z += 2) {
    const eastwards = Array.from({ length: 20 }, (_, step) =>
      Math.round(tint.read(step * 2 - 19, z, 0) * 255),
    );
    expect(eastwards).toEqual(eastwards.toSorted((a, b) => a - b));
    expect([eastwards[0], eastwards[19]]).toEqual([0, 255]);
  }
});
