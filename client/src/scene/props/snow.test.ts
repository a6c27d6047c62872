import { Color } from 'three';
import { expect, test } from 'vitest';
import { MeshBuilder } from '../kit/mesh-builder';
import { dustWithSnow, SNOW } from './snow';

/** Which way each corner that has taken snow looks: 1 is straight up. */
function snowyRises(glow: number): number[] {
  const builder = new MeshBuilder();
  builder.box([0, 0, 0], [1, 1, 1], '#804020', { glow });
  const geometry = builder.toGeometry();
  dustWithSnow(geometry);
  const [normal, colour] = [geometry.getAttribute('normal'), geometry.getAttribute('color')];
  const corners = Array.from({ length: normal.count }, (_, corner) => corner);
  const isSnowy = (corner: number) =>
    new Color().fromBufferAttribute(colour, corner).getHex() === new Color(SNOW.lit).getHex();
  return corners.filter(isSnowy).map((corner) => Math.round(normal.getY(corner)));
}

test('snow lies on the lid of a crate, and not on its sides', () => {
  expect(snowyRises(0)).toEqual([1, 1, 1, 1, 1, 1]);
});

test('snow does not lie on what glows', () => {
  expect(snowyRises(0.5)).toEqual([]);
});
