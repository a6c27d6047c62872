import { type Bone, MeshLambertMaterial, SkinnedMesh, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import fixture from '../../../generated/fixtures/pack.json';
import type { Gesture } from '../../../generated/Gesture';
import type { Pack } from '../../../generated/Pack';
import type { Socket } from '../../../generated/Socket';
import type { Figure } from '../figure';
import { Figures } from '../figures';
import { buildModel } from '../model';
import { costumeOf } from '../wardrobe';
import { CRAWLER_GESTURES } from './crawler-gestures';

const pack = fixture as unknown as Pack;
const FRAME = 1 / 120;
const GESTURES = Object.keys(CRAWLER_GESTURES) as Gesture[];
const bodies = Object.values(pack.bodies).filter(({ plan }) => ['crawler', 'serpent'].includes(plan.kind));

function run(figure: Figure, seconds: number, speed = 0): Figure {
  for (let frame = 0; frame < Math.round(seconds / FRAME); frame++) {
    figure.root.position.z += speed * FRAME;
    figure.update(FRAME, speed);
  }
  return figure;
}

/** Any two of one body breathe in step. */
const standing = (id: string) => run(new Figures(pack, () => new MeshLambertMaterial()).create(id), 1);
const modelOf = (id: string) => buildModel(pack.bodies[id].plan, costumeOf(pack, pack.bodies[id], []), false);
const placeOf = (bone: Bone) => bone.getWorldPosition(new Vector3());
const headOf = (figure: Figure) => figure.anchor('head', new Vector3());

function meshOf(figure: Figure): SkinnedMesh {
  const [mesh] = figure.root.children;
  if (!(mesh instanceof SkinnedMesh)) throw new Error('A figure is one skinned mesh');
  return mesh;
}

/** Follows the origin of a body's first socket of this name. */
function trackerOf(id: string, socket: Socket): (figure: Figure) => Vector3 {
  const mount = modelOf(id).rig.sockets[socket]?.[0];
  if (!mount?.placement.at) throw new Error(`${id} has no ${socket}`);
  const rest = new Vector3(...mount.placement.at);
  return (figure) => {
    const { bones, boneInverses } = meshOf(figure).skeleton;
    return bones[mount.bone].localToWorld(rest.clone().applyMatrix4(boneInverses[mount.bone]));
  };
}

describe.each(bodies)('$id', ({ id }) => {
  test('acts out every gesture with its head above ground, and settles', () => {
    const [actor, idler] = [standing(id), standing(id)];
    const strayAfter = (seconds: number) => {
      const idle = meshOf(run(idler, seconds)).skeleton.bones.map(placeOf);
      const acted = meshOf(run(actor, seconds)).skeleton.bones.map(placeOf);
      expect(headOf(actor).y).toBeGreaterThan(0);
      return Math.max(...acted.map((place, bone) => place.distanceTo(idle[bone])));
    };
    for (const gesture of GESTURES) {
      actor.windUp(gesture, 0.5);
      expect(strayAfter(0.5), gesture).toBeGreaterThan(0.05);
      actor.strike();
      expect(strayAfter(0.3), gesture).toBeGreaterThan(0.05);
      expect(strayAfter(2), gesture).toBeLessThan(0.01);
    }
  });

  test('lies still once it is dead', () => {
    const figure = standing(id);
    figure.die('lasting');
    const fallen = meshOf(run(figure, 3)).skeleton.bones.map(placeOf);
    const later = meshOf(run(figure, 0.7)).skeleton.bones.map(placeOf);
    expect(Math.max(...later.map((place, bone) => place.distanceTo(fallen[bone])))).toBeLessThan(0.001);
  });
});

test.each(['canopy-spider', 'tide-crab', 'living-root'])('%s is light enough to come in hordes', (id) => {
  expect(modelOf(id).geometry.getAttribute('position').count / 3).toBeLessThan(900);
});

test.each([
  ['canopy-spider', 4],
  ['weaver-spider', 3],
  ['sand-scorpion', 4],
  ['tide-crab', 3],
])('the planted foot of %s, at speed %d, does not skate', (id, speed) => {
  const footOf = trackerOf(id, 'feet');
  const figure = run(standing(id), 2, speed);
  const track = Array.from({ length: 240 }, () => footOf(run(figure, FRAME, speed)));
  const slips = track.flatMap((now, frame) => {
    const before = track[frame - 1];
    return before && Math.max(before.y, now.y) < 1e-4 ? [now.distanceTo(before) / FRAME] : [];
  });
  expect(slips.length).toBeGreaterThan(30);
  expect(Math.max(...slips)).toBeLessThan(speed * 0.02);
});

test('a crab travels side first, and faces about to fight', () => {
  const crab = run(standing('salt-claw'), 1, 3);
  expect(headOf(crab).x).toBeGreaterThan(0.6);
  crab.windUp('smash', 1);
  expect(Math.abs(headOf(run(crab, 0.8, 3)).x)).toBeLessThan(0.2);
});

test('a dead spider has its feet in the air', () => {
  const spider = standing('weaver-spider');
  spider.die();
  expect(trackerOf('weaver-spider', 'feet')(run(spider, 1)).y).toBeGreaterThan(headOf(spider).y + 0.5);
});

test('a scorpion stings over its head', () => {
  const stingOf = trackerOf('sand-scorpion', 'tail_tip');
  const scorpion = standing('sand-scorpion');
  expect(stingOf(scorpion).z).toBeLessThan(0);
  scorpion.windUp('throw', 0.5);
  run(scorpion, 0.5).strike();
  expect(stingOf(run(scorpion, 0.3)).z).toBeGreaterThan(headOf(scorpion).z);
});

test('a root stays in the ground while it sweeps low', () => {
  const rootOf = trackerOf('living-root', 'tail_tip');
  const root = standing('living-root');
  const upright = headOf(root).y;
  root.windUp('sweep', 0.5);
  run(root, 0.5).strike();
  expect(headOf(run(root, 0.15)).y).toBeLessThan(upright * 0.7);
  expect(rootOf(root).length()).toBeLessThan(0.25);
});

test("a worm's tail lags behind a turn, and then follows", () => {
  const tailOf = trackerOf('cave-worm', 'tail_tip');
  const [turned, straight] = [standing('cave-worm'), standing('cave-worm')];
  turned.root.rotation.y = Math.PI / 2;
  const lagAfter = (seconds: number) =>
    turned.root.worldToLocal(tailOf(run(turned, seconds))).x - tailOf(run(straight, seconds)).x;
  expect(lagAfter(0.05)).toBeGreaterThan(1);
  expect(lagAfter(3)).toBeCloseTo(0, 1);
});

test('a cloud serpent flies until it dies', () => {
  const middleOf = trackerOf('cloud-serpent', 'back');
  const serpent = standing('cloud-serpent');
  expect(middleOf(serpent).y).toBeGreaterThan(0.7);
  serpent.die();
  expect(middleOf(run(serpent, 1)).y).toBeLessThan(0.4);
});

test('in water 0.3 deep, a shark swims with its middle under and its fin well clear', () => {
  const shark = run(standing('reef-shark'), 1, 4);
  expect(trackerOf('reef-shark', 'back')(shark).y).toBeLessThan(0.3);
  expect(shark.height).toBeGreaterThan(1.2);
});
