import { readFileSync } from 'node:fs';
import { Box3, Matrix4, Vector2, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import type { Pack } from '../../generated/Pack';
import type { Place } from '../../generated/Place';
import type { Prop } from '../../generated/Prop';
import { type BuiltProp, buildProp, placeProp, surfaceOf } from './build-prop';

const pack: Pack = JSON.parse(
  readFileSync(new URL('../../generated/fixtures/pack.json', import.meta.url), 'utf8'),
);

function entry<T>(table: Partial<Record<string, T>>, id: string): T {
  const found = table[id];
  if (!found) throw new Error(`The pack has no "${id}"`);
  return found;
}

const prop = (id: string) => entry(pack.props, id);
const positions = ({ geometry }: BuiltProp) => geometry.getAttribute('position');
const triangles = (built: BuiltProp) => positions(built).count / 3;
const lumen = entry(pack.places, 'lumen');

/** From a point in a prop's own frame to what blocks walking. Negative inside it. */
function distanceTo({ footprint }: Prop, x: number, z: number): number {
  const distances = footprint.map(({ at, half, radius }) => {
    const beyond = new Vector2(Math.abs(x - at[0]) - half[0], Math.abs(z - at[1]) - half[1]);
    return beyond.max(new Vector2()).length() - radius;
  });
  return Math.min(...distances);
}

function roomIn(town: Place, point: Vector2): number {
  const distances = town.placements.map(({ prop: id, at, facing, scale }) => {
    const local = new Vector2(...at)
      .negate()
      .add(point)
      .rotateAround(new Vector2(), (facing * Math.PI) / 180);
    return distanceTo(prop(id), local.x / scale, local.y / scale) * scale;
  });
  return Math.min(...distances);
}

describe('a prop', () => {
  test('is the same for every player, and differs between variants', () => {
    const [first, again, other] = [0, 0, 1].map(
      (variant) => positions(buildProp(prop('well'), 'full', variant)).array,
    );
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  test('carries its lamps and smoke to where its lanterns and chimney stand', () => {
    expect(buildProp(prop('lamp-post'), 'full').lamps.map(({ at }) => at.toArray())).toEqual([
      [0.8, 2.75, 0],
    ]);
    const [smoke] = buildProp(prop('house-blue'), 'full').smoke;
    expect(smoke?.y).toBeGreaterThan(8);
  });

  test('dissolves whole if it is a building, and not if it is a lamp post', () => {
    const markOf = (id: string) =>
      placeProp(buildProp(prop(id), 'minimal'), new Matrix4().setPosition(100, 0, 0)).getAttribute('bulk');
    expect(markOf('house-blue').getX(0)).toBeCloseTo(100, 0);
    expect(markOf('house-blue').getZ(0)).toBeGreaterThan(3);
    expect(markOf('lamp-post').getZ(0)).toBe(0);
  });

  test.each(Object.keys(pack.props))('has no corner or normal that is not a number: %s', (id) => {
    for (const preset of ['full', 'minimal'] as const) {
      const { position, normal, color } = buildProp(prop(id), preset).geometry.attributes;
      expect([position, normal, color].every((values) => values?.array.every(Number.isFinite))).toBe(true);
    }
  });

  const inTown = [...new Set(lumen.placements.map(({ prop }) => prop))];
  const solid = [...inTown, 'barn', 'windmill', 'fence', 'stone-wall'].filter(
    (id) => surfaceOf(prop(id)) === 'prop' && prop(id).footprint.length > 0,
  );

  test.each(solid)('blocks walking where it stands, and nowhere else: %s', (id) => {
    const points = positions(buildProp(prop(id), 'full'));
    const all = Array.from({ length: points.count }, (_, index) =>
      new Vector3().fromBufferAttribute(points, index),
    );
    const atWaist = all.filter(({ y }) => y > 0.4 && y < 1.2);
    expect(Math.max(0, ...atWaist.map(({ x, z }) => distanceTo(prop(id), x, z)))).toBeLessThan(0.4);
    const bounds = new Box3().setFromPoints(all.filter(({ y }) => y < 1.6)).expandByScalar(0.35);
    for (const { at, half, radius } of prop(id).footprint) {
      const size = new Vector3(half[0] + radius, 0, half[1] + radius).multiplyScalar(2);
      expect(bounds.containsBox(new Box3().setFromCenterAndSize(new Vector3(at[0], 0, at[1]), size))).toBe(
        true,
      );
    }
  });
});

describe.each(Object.values(pack.places).filter(({ safe }) => safe))('the town of $id', (town) => {
  test('leaves room round every one of its townsfolk, and where heroes arrive', () => {
    const folk = Object.values(pack.npcs).filter(({ place }) => place === town.id);
    const spots = [town.arrival, ...folk.map(({ at }) => at)];
    expect(spots.filter((spot) => roomIn(town, new Vector2(...spot)) < 0.8)).toEqual([]);
  });

  test('is built from few enough triangles on the minimal preset', () => {
    const built = town.placements.map(({ prop: id }) => prop(id)).filter((one) => surfaceOf(one) !== 'leaf');
    const total = built.reduce((sum, one) => sum + triangles(buildProp(one, 'minimal')), 0);
    expect(total).toBeLessThan(20_000);
  });
});

describe('Lumen', () => {
  test('keeps every street clear for a width of three', () => {
    const paces = lumen.roads.flatMap(({ through }) => {
      const corners = [new Vector2(), ...through.map((corner) => new Vector2(...corner))];
      return corners.flatMap((from, index) =>
        Array.from({ length: 24 }, (_, pace) => from.clone().lerp(corners[index + 1] ?? from, pace / 24)),
      );
    });
    expect(paces.filter((pace) => roomIn(lumen, pace) < 1.5)).toEqual([]);
  });
});
