import { expect, test } from 'vitest';
import { Splats } from './splats';

const shadeAt = (x: number) => ({ x, y: 0, z: 0, radius: 1, strength: 0.5 });

function drawn(splats: Splats): number[] {
  splats.flush();
  const { geometry } = splats;
  return Array.from({ length: geometry.instanceCount }, (_, index) =>
    geometry.getAttribute('place').getX(index),
  );
}

test("unloading a chunk takes its own shades and leaves the others, and this frame's", () => {
  const splats = new Splats();
  splats.add(shadeAt(1), 'west');
  splats.add(shadeAt(2), 'east');
  splats.flush();
  splats.addMoving(shadeAt(3));
  splats.remove('west');
  expect(drawn(splats)).toEqual([2, 3]);
});

test('a walking figure leaves no trail of shade', () => {
  const splats = new Splats();
  splats.add(shadeAt(1), 'town');
  for (const x of [5, 6, 7]) {
    splats.clearMoving();
    splats.addMoving(shadeAt(x));
    expect(drawn(splats)).toEqual([1, x]);
  }
});

test('a whole forest of shades fits', () => {
  const splats = new Splats();
  const trees = Array.from({ length: 5000 }, (_, tree) => tree);
  for (const tree of trees) splats.add(shadeAt(tree), 'forest');
  expect(drawn(splats)).toEqual(trees);
});
