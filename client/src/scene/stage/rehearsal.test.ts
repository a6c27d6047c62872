// Drawing the empty batches before they are needed.

import { Group, InstancedMesh, MeshBasicMaterial } from 'three';
import { expect, test } from 'vitest';
import { squares, unculled } from './billboards';
import { rehearse } from './rehearsal';

test('a rehearsal draws one copy of each empty batch, and leaves every batch as it was', () => {
  const material = new MeshBasicMaterial();
  const [beams, snow] = [squares(), squares()];
  snow.instanceCount = 40;
  const shards = new InstancedMesh(undefined, material, 8);
  shards.count = 0;
  const scene = new Group().add(unculled(beams, material), unculled(snow, material), shards);
  const counts = () => [beams.instanceCount, snow.instanceCount, shards.count];
  const drawn: number[][] = [];
  rehearse(scene, () => drawn.push(counts()));
  expect(drawn).toEqual([[1, 40, 1]]);
  expect(counts()).toEqual([0, 40, 0]);
});
