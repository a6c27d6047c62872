import { Matrix4, Vector3, Vector4 } from 'three';
import { expect, test } from 'vitest';
import { CutAway } from './cut-away';

/** How far gone a tower is, once a hero at the origin has stood for a second with the camera to the south. */
function goneAt(x: number, z: number, foe?: Vector3): number {
  const slot = new Vector4();
  const cutAway = new CutAway([slot]);
  cutAway.add({ top: new Vector3(0, 9, 0), radius: 3 }, new Matrix4().makeTranslation(x, 0, z), 'tile');
  for (let frame = 0; frame < 60; frame++) cutAway.update(1 / 60, new Vector3(0, 8, 20), new Vector3(), foe);
  return slot.w;
}

test('a building goes when it hides the hero, and stays when it is beyond or beside them', () => {
  expect([goneAt(0, 8), goneAt(0, -8), goneAt(9, 8)]).toEqual([1, 0, 0]);
});

test('a building beside the hero goes when it hides the enemy that they are fighting', () => {
  expect([goneAt(7, 3), goneAt(7, 3, new Vector3(6, 0, -1)), goneAt(7, 3, new Vector3(-6, 0, -1))]).toEqual([
    0, 1, 0,
  ]);
});

test('wherever the hero stands still, no building is left half gone', () => {
  for (let x = 0; x < 9; x += 0.1) expect([0, 1]).toContain(goneAt(x, 8));
});
