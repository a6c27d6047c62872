import { Box3, MeshLambertMaterial, SkinnedMesh, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import fixture from '../../../generated/fixtures/pack.json';
import type { Gesture } from '../../../generated/Gesture';
import type { Pack } from '../../../generated/Pack';
import type { Figure } from '../figure';
import { Figures } from '../figures';
import { BIRD_GESTURES } from './bird-gestures';

const pack = fixture as unknown as Pack;
const FRAME = 1 / 60;
const FLIERS = Object.values(pack.bodies)
  .filter(({ plan }) => plan.kind === 'bird' || plan.kind === 'floater')
  .map(({ id }) => id);

function run(figure: Figure, seconds: number, speed = 0): Figure {
  for (let frame = 0; frame < Math.round(seconds / FRAME); frame++) figure.update(FRAME, speed);
  return figure;
}

/** Two of one body move in step. */
const create = (id: string) => run(new Figures(pack, () => new MeshLambertMaterial()).create(id), 1);
const chestOf = (figure: Figure) => figure.anchor('chest', new Vector3());

function meshOf(figure: Figure): SkinnedMesh {
  const [mesh] = figure.root.children;
  if (!(mesh instanceof SkinnedMesh)) throw new Error('A figure is one skinned mesh');
  figure.root.updateMatrixWorld(true);
  return mesh;
}

const boxOf = (figure: Figure) => new Box3().setFromObject(meshOf(figure), true);
const spanOf = (figure: Figure) => boxOf(figure).getSize(new Vector3()).x;
const jointsOf = (figure: Figure) =>
  meshOf(figure).skeleton.bones.map((bone) => bone.getWorldPosition(new Vector3()));

/** A measure of the figure, at each of 20 moments. */
function watch(figure: Figure, seconds: number, measure: (figure: Figure) => number, speed = 0): number[] {
  return Array.from({ length: 20 }, () => measure(run(figure, seconds / 20, speed)));
}

const rangeOf = (values: number[]) => Math.max(...values) - Math.min(...values);

describe.each(FLIERS)('%s', (id) => {
  test('travels clear of the ground', () => {
    const figure = run(create(id), 1, 4);
    expect(Math.min(...watch(figure, 2, (flier) => boxOf(flier).min.y, 4))).toBeGreaterThan(0);
  });

  test('comes down when it dies, and lies still', () => {
    const figure = run(create(id), 1, 4);
    const flying = chestOf(figure).y;
    figure.die('lasting');
    const fallen = chestOf(run(figure, 1));
    expect(fallen.y).toBeLessThan(flying * 0.4);
    expect(fallen.y).toBeGreaterThan(0);
    expect(chestOf(run(figure, 1)).distanceTo(fallen)).toBeLessThan(0.01);
  });
});

describe.each(['scarecrow-crow', 'thief-gull', 'crystal-griffin', 'light-jellyfish', 'ship-ghost'])(
  '%s',
  (id) => {
    test.each(Object.keys(BIRD_GESTURES) as Gesture[])('acts out %s and settles', (gesture) => {
      const [actor, idler] = [create(id), create(id)];
      const strayAfter = (seconds: number) => {
        const idle = jointsOf(run(idler, seconds));
        return Math.max(
          ...jointsOf(run(actor, seconds)).map((at, joint) => at.distanceTo(idle[joint] ?? at)),
        );
      };
      actor.windUp(gesture, 0.5);
      expect(strayAfter(0.5)).toBeGreaterThan(0.08);
      actor.strike();
      expect(strayAfter(0.25)).toBeGreaterThan(0.08);
      expect(strayAfter(6)).toBeLessThan(0.01);
    });
  },
);

test('a gull stands with folded wings, spreads them to travel, and lands again', () => {
  const gull = create('thief-gull');
  const folded = spanOf(gull);
  expect(boxOf(gull).min.y).toBeCloseTo(0, 0.8);
  expect(Math.max(...watch(gull, 1, spanOf, 4))).toBeGreaterThan(folded * 2.5);
  expect(boxOf(run(gull, 5)).min.y).toBeCloseTo(0, 0.8);
});

test('a crow beats its wings in place, until it lies dormant on the ground', () => {
  const crow = create('scarecrow-crow');
  expect(rangeOf(watch(crow, 1, spanOf))).toBeGreaterThan(0.3);
  crow.dormant = true;
  expect(rangeOf(watch(run(crow, 1), 1, spanOf))).toBeLessThan(0.01);
  expect(boxOf(crow).min.y).toBeLessThan(0.1);
});

test('a squirrel glides without a beat', () => {
  const squirrel = run(create('gliding-squirrel'), 1, 4);
  expect(rangeOf(watch(squirrel, 1, spanOf, 4))).toBeLessThan(0.1);
});

test('a griffin aloft draws up its legs', () => {
  const griffin = create('crystal-griffin');
  const lowestJoint = () => Math.min(...jointsOf(griffin).flatMap(({ y }) => (y > 0 ? [y] : [])));
  expect(lowestJoint()).toBeLessThan(0.2);
  griffin.aloft = true;
  run(griffin, 1);
  expect(lowestJoint()).toBeGreaterThan(0.4);
});

test("a jellyfish's tentacles trail behind it as it travels", () => {
  const jellyfish = create('light-jellyfish');
  const rear = (figure: Figure) => boxOf(figure).min.z;
  const hanging = Math.min(...watch(jellyfish, 2, rear));
  expect(Math.max(...watch(run(jellyfish, 1, 3), 2, rear, 3))).toBeLessThan(hanging - 0.1);
});

test.each(['scarecrow-crow', 'mine-bat'])('%s is light enough to come in hordes', (id) => {
  const { geometry, skeleton } = meshOf(create(id));
  expect(geometry.getAttribute('position').count / 3).toBeLessThan(900);
  expect(skeleton.bones.length).toBeLessThan(meshOf(create('barn-rat')).skeleton.bones.length);
});
