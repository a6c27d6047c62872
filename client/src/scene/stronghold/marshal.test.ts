import { Mesh, PerspectiveCamera, Scene } from 'three';
import { expect, test, vi } from 'vitest';
import fixture from '../../generated/fixtures/pack.json';
import type { Pack } from '../../generated/Pack';
import type { Actor } from '../actors/actor';
import { Figures } from '../bodies/figures';
import { Materials } from '../stage/materials';
import { Lens } from './lens';
import type { Lookout } from './lookout';
import { enlargement, Marshal } from './marshal';
import { DISTANCES } from './vantage';

const pack = fixture as unknown as Pack;
const materials = new Materials({});
const figures = new Figures(pack, () => materials.createBody());
const bodies = Object.values(pack.classes).map(({ body }) => body);
const FRAME = 1 / 60;

function walker(key: number, x: number) {
  const body = bodies[key % 2] ?? '';
  const figure = figures.create(body);
  figure.update(1, 4);
  return {
    figure,
    feet: { x, y: 0, z: 0 },
    role: { body, scale: 1, attire: [] },
    size: 1,
    burial: 0,
    unit: { speed: 4, summary: { unit: key, bearing: { statuses: [] }, vitals: { shield: 0 } } },
    adornments: { allow: vi.fn() },
    pose: vi.fn(),
    rest: vi.fn(),
  };
}

function parade(count: number, x = 0) {
  const scene = new Scene();
  const lens = new Lens(new PerspectiveCamera(), () => 0);
  lens.aim({ x: 0, y: 0, z: 0 }, DISTANCES.opening);
  const troupe = { actors: { size: count } };
  const lookout = { lens, troupe, distance: DISTANCES.opening, venue: { pack, stage: { scene, materials } } };
  const marshal = new Marshal(lookout as unknown as Lookout);
  const actors = Array.from({ length: count }, (_, key) => walker(key, x));
  /** Returns who was posed in the last of them. */
  const play = (frames: number) => {
    for (let frame = 0; frame < frames; frame++) {
      marshal.beginFrame(FRAME);
      for (const actor of actors) actor.pose.mockClear();
      for (const actor of actors) marshal.show(actor as unknown as Actor);
    }
    return actors.filter(({ pose }) => pose.mock.calls.length > 0);
  };
  const drawn = () =>
    scene.children.flatMap(
      (child) => (child instanceof Mesh && child.visible && child.geometry.instanceCount) || [],
    );
  return { actors, marshal, play, drawn };
}

test('a few bodies each have a pose of their own', () => {
  expect(parade(10).play(3)).toHaveLength(10);
});

test('two hundred walkers of two looks borrow their poses, and take two calls', () => {
  const { play, drawn } = parade(200);
  expect(play(3)).toEqual([]);
  expect(drawn()).toEqual([100, 100]);
});

test('in a great battle they take turns, and nobody is left out', () => {
  const { actors, play } = parade(200);
  for (const { figure } of actors) figure.windUp('cast', 1);
  play(3);
  const turns = Array.from({ length: 25 }, () => play(1));
  expect(Math.max(...turns.map(({ length }) => length))).toBeLessThan(20);
  expect(new Set(turns.flat()).size).toBe(200);
});

test('a coarse stand-in has the bones of the body whose pose it takes', () => {
  const coarse = new Figures(pack, () => materials.createBody(), true);
  const looks = [...Object.values(pack.classes), ...Object.values(pack.creatures)].map(({ body }) => body);
  const rigOf = (maker: Figures, body: string) => maker.create(body).mesh.skeleton.boneInverses;
  for (const body of bodies.concat(looks.filter((_, index) => index % 12 === 0)))
    expect(rigOf(coarse, body), body).toEqual(rigOf(figures, body));
});

test('those out of the picture are neither posed nor drawn', () => {
  const { play, drawn } = parade(10, 300);
  expect(play(3)).toEqual([]);
  expect(drawn()).toEqual([]);
});

test('of a great crowd, those out of the picture move less often, and lose no time', () => {
  const dues = (count: number, x: number) => {
    const { actors, marshal, play } = parade(count, x);
    return Array.from({ length: 4 }, () => {
      play(1);
      return marshal.framesDue(actors[0] as unknown as Actor);
    });
  };
  expect(dues(61, 300)).toEqual([0, 0, 0, 4]);
  expect([dues(61, 0), dues(2, 300)]).toEqual(Array(2).fill([1, 1, 1, 1]));
});

test('a person is drawn larger from afar, and a dragon hardly', () => {
  expect(enlargement(1, DISTANCES.closest)).toBe(1);
  expect(enlargement(1, DISTANCES.furthest)).toBeGreaterThan(1.5);
  expect(enlargement(3, DISTANCES.furthest)).toBeLessThan(1.3);
});
