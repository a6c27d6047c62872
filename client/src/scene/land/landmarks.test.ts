import { Frustum, MeshBasicMaterial, Scene, Vector3 } from 'three';
import { expect, test } from 'vitest';
import fixture from '../../generated/fixtures/bosque.json';
import pack from '../../generated/fixtures/pack.json';
import type { Land } from '../../generated/Land';
import type { Pack } from '../../generated/Pack';
import type { Period } from '../../generated/Period';
import type { BuiltProp } from '../props/build-prop';
import type { Fittings } from '../props/fittings';
import { HOURS } from '../stage/hours';
import type { Stage } from '../stage/stage';
import { Catalogue } from './catalogue';
import { Landmarks } from './landmarks';
import { Standings } from './standings';
import { Survey } from './survey';

const survey = new Survey(pack as unknown as Pack, fixture as unknown as Land);

/** Stands one prop on the island, and returns a way to see it at any hour. */
function stand(prop: string) {
  const scene = new Scene();
  const outlook = { hour: () => 0 };
  const stage = { scene, outlook, materials: { prop: new MeshBasicMaterial() } };
  const fitted = new Map<unknown, BuiltProp>();
  const fittings = {
    add: (built: BuiltProp, _: unknown, owner: unknown) => fitted.set(owner, built),
    remove: (owner: unknown) => fitted.delete(owner),
  };
  const landmarks = new Landmarks(
    stage as unknown as Stage,
    survey,
    new Catalogue(survey),
    fittings as unknown as Fittings,
    new Standings(survey.land.ground, [[prop, [[1, 1, 0, 1]]]]),
    'minimal',
  );
  return (period: Period) => {
    outlook.hour = () => HOURS[period] + 0.5;
    const deadline = Number.POSITIVE_INFINITY;
    landmarks.update({ focus: new Vector3(), frustum: new Frustum(), sight: 20, deadline });
    const isLit = [...fitted.values()].some(({ lamps, smoke }) => lamps.length + smoke.length > 0);
    return { meshes: scene.children.length, isLit };
  };
}

test('the oven glows and smokes at dawn, and by day stands cold in the same one draw', () => {
  const at = stand('bread-oven');
  expect(at('dawn')).toEqual({ meshes: 1, isLit: true });
  expect(at('day')).toEqual({ meshes: 1, isLit: false });
  expect(at('small_hours')).toEqual({ meshes: 1, isLit: true });
});

test('a market mat is laid out in the morning, and taken in at dusk', () => {
  const at = stand('market-mat');
  expect((['dawn', 'day', 'dusk'] as const).map((period) => at(period).meshes)).toEqual([0, 1, 0]);
});
