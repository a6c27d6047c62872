import { MeshLambertMaterial, SkinnedMesh, Vector3 } from 'three';
import { expect, test } from 'vitest';
import fixture from '../../../generated/fixtures/pack.json';
import type { Pack } from '../../../generated/Pack';
import { Figures } from '../figures';
import { buildModel } from '../model';
import { costumeOf } from '../wardrobe';

const pack = fixture as unknown as Pack;
const FRAME = 1 / 120;
const FRAMES = 240;

/** Frame by frame, how high each foot is once the beast is under way: fore left, fore right, then the hind. */
function footHeights(id: string, speed: number): number[][] {
  const body = pack.bodies[id];
  const { rig } = buildModel(body.plan, costumeOf(pack, body, []), true);
  const figure = new Figures(pack, () => new MeshLambertMaterial()).create(id);
  const [mesh] = figure.root.children;
  if (!(mesh instanceof SkinnedMesh)) throw new Error('A figure is one skinned mesh');
  const feet = (rig.sockets.feet ?? []).map(({ bone }) => mesh.skeleton.bones[bone]);
  const frames = Array.from({ length: FRAMES * 2 }, () => {
    figure.update(FRAME, speed);
    return feet.map((foot) => foot.getWorldPosition(new Vector3()).y);
  });
  return frames.slice(FRAMES);
}

const widestHindGap = (frames: number[][]) =>
  Math.max(...frames.map(([, , left, right]) => Math.abs(left - right)));

test.each([
  ['clover-rabbit', 1],
  ['clover-rabbit', 6],
  ['marsh-toad', 2.5],
])('%s, at speed %d, springs off both hind feet, clears the ground and lands', (id, speed) => {
  const frames = footHeights(id, speed);
  const clearances = frames.map((feet) => Math.min(...feet));
  expect(widestHindGap(frames)).toBeLessThan(0.01);
  expect(Math.max(...clearances)).toBeGreaterThan(0.25);
  expect(Math.min(...clearances)).toBeLessThan(0.08);
});

test('a cub of the same size walks, with a foot always down', () => {
  const frames = footHeights('wolf-cub', 1);
  expect(widestHindGap(frames)).toBeGreaterThan(0.04);
  expect(Math.max(...frames.map((feet) => Math.min(...feet)))).toBeLessThan(0.08);
});
