import { MeshLambertMaterial, SkinnedMesh, Vector3 } from 'three';
import { describe, expect, test, vi } from 'vitest';
import fixture from '../../generated/fixtures/pack.json';
import type { Gesture } from '../../generated/Gesture';
import type { Pack } from '../../generated/Pack';
import type { Tier } from '../../generated/Tier';
import type { Figure, FigureMaterial } from './figure';
import { Figures } from './figures';
import { buildModel } from './model';
import { BIPED_GESTURES } from './plans/biped-gestures';
import { costumeOf } from './wardrobe';

const pack = fixture as unknown as Pack;
const figures = new Figures(pack, () => new MeshLambertMaterial());
const FRAME = 1 / 120;

function run(figure: Figure, seconds: number, speed = 0): Figure {
  for (let frame = 0; frame < Math.round(seconds / FRAME); frame++) {
    figure.root.position.z += speed * FRAME;
    figure.update(FRAME, speed);
  }
  return figure;
}

const standing = (id: string, scale = 1) => run(figures.create(id, scale), 1);
const headOf = (figure: Figure) => figure.anchor('head', new Vector3());

function meshOf(figure: Figure): SkinnedMesh {
  const [mesh] = figure.root.children;
  if (!(mesh instanceof SkinnedMesh)) throw new Error('A figure is one skinned mesh');
  return mesh;
}

const materialOf = (figure: Figure) => meshOf(figure).material as FigureMaterial;

function modelOf(id: string, coarse = false) {
  const body = pack.bodies[id];
  if (!body) throw new Error(`No body ${id}`);
  return buildModel(body.plan, costumeOf(pack, body, []), coarse);
}

test('a floored spider lies on its back, and then gets up', () => {
  const spider = standing('weaver-spider');
  const uprightness = () => {
    spider.root.updateMatrixWorld(true);
    return meshOf(spider).skeleton.bones[1]?.matrixWorld.elements[5];
  };
  spider.floored = true;
  run(spider, 1);
  expect(uprightness()).toBeLessThan(0);
  spider.floored = false;
  run(spider, 1);
  expect(uprightness()).toBeGreaterThan(0);
});

test.each(Object.keys(pack.bodies))('%s is within the triangle budget', (id) => {
  const triangles = (coarse: boolean) => modelOf(id, coarse).geometry.getAttribute('position').count / 3;
  expect(triangles(false)).toBeLessThanOrEqual(3200);
  expect(triangles(true)).toBeLessThanOrEqual(1500);
});

test('figures of one body share geometry, but flash alone', () => {
  const [hit, spared] = [standing('barn-rat'), standing('barn-rat')];
  hit.flinch();
  expect(meshOf(hit).geometry).toBe(meshOf(spared).geometry);
  expect(materialOf(run(hit, 0.03)).flash).toBeGreaterThan(0.5);
  expect(materialOf(run(spared, 0.03)).flash).toBe(0);
  expect(materialOf(run(hit, 0.3)).flash).toBe(0);
});

test.each([
  ['warrior', 1, 1.4],
  ['warrior', 1, 5],
  ['barn-rat', 1, 4],
  ['valley-wolf', 1, 6],
  ['alpha-wolf', 2.3, 3],
])('the planted foot of %s, at scale %d and speed %d, does not skate', (id, scale, speed) => {
  const figure = run(standing(id, scale), 1, speed);
  const foot = meshOf(figure).skeleton.bones[modelOf(id).rig.sockets.feet?.[0]?.bone ?? -1];
  const track = Array.from({ length: 240 }, () => {
    run(figure, FRAME, speed);
    return foot?.getWorldPosition(new Vector3()) ?? new Vector3();
  });
  const ground = Math.min(...track.map(({ y }) => y)) + 1e-4;
  const slips = track.flatMap((now, frame) => {
    const before = track[frame - 1];
    return before && before.y < ground && now.y < ground ? [now.distanceTo(before) / FRAME] : [];
  });
  expect(slips.length).toBeGreaterThan(30);
  expect(Math.max(...slips)).toBeLessThan(speed * 0.02);
});

describe.each(['squire', 'valley-wolf', 'training-dummy'])('%s', (id) => {
  const turnsOf = (figure: Figure) => meshOf(figure).skeleton.bones.map((bone) => bone.quaternion.clone());
  /** Two figures that breathe in step. */
  const twin = () => run(new Figures(pack, () => new MeshLambertMaterial()).create(id), 1);

  test.each(Object.keys(BIPED_GESTURES) as Gesture[])('acts out %s and settles', (gesture) => {
    const [actor, idler] = [twin(), twin()];
    const differenceAfter = (seconds: number) => {
      const idle = turnsOf(run(idler, seconds));
      return Math.max(...turnsOf(run(actor, seconds)).map((turn, bone) => turn.angleTo(idle[bone] ?? turn)));
    };
    actor.windUp(gesture, 0.5);
    expect(differenceAfter(0.5)).toBeGreaterThan(0.1);
    actor.strike();
    expect(differenceAfter(0.25)).toBeGreaterThan(0.1);
    expect(differenceAfter(2.5)).toBeLessThan(0.01);
  });

  test('falls when it dies, fades, and stands again when revived', () => {
    const figure = standing(id);
    const upright = headOf(figure).y;
    figure.die();
    expect(headOf(run(figure, 1)).y).toBeLessThan(upright * 0.6);
    expect(run(figure, 1.1).gone).toBe(true);
    figure.revive();
    expect(headOf(run(figure, 1)).y).toBeCloseTo(upright, 0.5);
  });
});

test('a slow death takes twice as long', () => {
  const boss = standing('alpha-wolf');
  boss.die('slow');
  expect(run(boss, 3.9).gone).toBe(false);
  expect(run(boss, 0.2).gone).toBe(true);
});

test('a lasting death leaves the body lying there', () => {
  const hero = standing('warrior');
  hero.die('lasting');
  expect(run(hero, 10).gone).toBe(false);
});

test('a cancelled charge goes nowhere, but one that lands carries the body', () => {
  const [balked, charging] = [standing('alpha-wolf'), standing('alpha-wolf')];
  for (const figure of [balked, charging]) figure.windUp('charge', 1, { travel: 10 });
  balked.cancel();
  for (const figure of [balked, charging]) figure.strike();
  expect(meshOf(run(balked, 0.3)).position.z).toBe(0);
  expect(meshOf(run(charging, 0.3)).position.z).toBeCloseTo(5.5);
});

test.each(Object.values(pack.animations))('$id moves the body, above ground, and settles', (animation) => {
  const twin = () => run(new Figures(pack, () => new MeshLambertMaterial()).create('rogue'), 1);
  const [actor, idler] = [twin(), twin()];
  const bonesOf = (figure: Figure) =>
    meshOf(figure).skeleton.bones.map((bone) => bone.getWorldPosition(new Vector3()));
  const strayAfter = (seconds: number) => {
    const idle = bonesOf(run(idler, seconds));
    const stray = bonesOf(run(actor, seconds)).map((bone, index) => bone.distanceTo(idle[index] ?? bone));
    expect(headOf(actor).y).toBeGreaterThan(0.3);
    return Math.max(...stray);
  };
  actor.windUp('cast', 0.3, { animation, lasts: 1 });
  strayAfter(0.3);
  actor.strike();
  expect(Math.max(...Array.from({ length: 20 }, () => strayAfter(0.05)))).toBeGreaterThan(0.5);
  expect(strayAfter(2)).toBeLessThan(0.01);
});

test('an animation replaces the hop of its gesture, unless it is given somewhere to go', () => {
  const animation = pack.animations['heavy-blow'];
  const [hero, boss] = [standing('warrior'), standing('warrior')];
  hero.windUp('leap', 0, { animation });
  boss.windUp('leap', 0, { animation, travel: 6 });
  for (const figure of [hero, boss]) figure.strike();
  expect(meshOf(run(hero, 0.15)).position.toArray()).toEqual([0, 0, 0]);
  expect(meshOf(run(boss, 0.15)).position.z).toBeCloseTo(3);
});

test('heroes dressed alike share a model, which is freed with the last of them', () => {
  const dressed = (tier: Tier) => figures.create('rogue', 1, [{ outfit: 'katana', tier }]);
  const [first, second, richer] = [dressed('green'), dressed('green'), dressed('blue')];
  const { geometry } = meshOf(first);
  const freed = vi.fn();
  geometry.addEventListener('dispose', freed);
  expect(meshOf(second).geometry).toBe(geometry);
  expect(meshOf(richer).geometry).not.toBe(geometry);
  first.dispose();
  first.dispose();
  expect(freed).not.toHaveBeenCalled();
  second.dispose();
  expect(freed).toHaveBeenCalledOnce();
  expect(meshOf(dressed('green')).geometry).not.toBe(geometry);
});

test("a mage's spells leave from the top of the staff, wherever the mage stands", () => {
  const mage = run(figures.create('mage', 1, [{ outfit: 'ember-staff' }]), 1);
  mage.root.position.set(50, 3, 0);
  const hand = mage.anchor('hand', new Vector3());
  expect(hand.y).toBeGreaterThan(headOf(mage).y);
  expect(hand.distanceTo(headOf(mage))).toBeLessThan(1.2);
});
