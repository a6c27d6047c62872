import { MeshLambertMaterial, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import type { Chore } from '../../generated/Chore';
import fixture from '../../generated/fixtures/pack.json';
import type { Pack } from '../../generated/Pack';
import { attireOf } from '../actors/role';
import { Demeanour } from './demeanour';
import type { Figure } from './figure';
import { Figures } from './figures';
import { type Activity, Labour } from './labour';
import { lengthOf, loopOf } from './timeline';
import { costumeOf } from './wardrobe';

const pack = fixture as unknown as Pack;
const figures = new Figures(pack, () => new MeshLambertMaterial());
const FRAME = 1 / 30;

function choreOf(id: string): Chore {
  const chore = pack.chores[id];
  if (!chore) throw new Error(`No chore ${id}`);
  return chore;
}

function beatsIn(labour: Labour, seconds: number, activity: Activity): number {
  let beats = 0;
  for (let time = 0; time < seconds; time += FRAME) beats += Number(labour.advance(FRAME, activity));
  return beats;
}

function setToWork(body: string, chore: Chore): { figure: Figure; labour: Labour } {
  const figure = figures.create(body);
  const labour = new Labour(chore, () => 0.5);
  figure.demeanour = Object.assign(new Demeanour(), { labour });
  figures.redress(figure, body, [], chore);
  labour.plungeIn();
  figure.update(1, 0);
  return { figure, labour };
}

const trianglesOf = (figure: Figure) => figure.mesh.geometry.getAttribute('position').count / 3;

describe.each(Object.values(pack.chores))('$id', (chore) => {
  test.each(['child', 'cerne'])('keeps %s moving, and in one piece', (body) => {
    const { figure, labour } = setToWork(body, chore);
    const { bones } = figure.mesh.skeleton;
    const places = () => bones.map((bone) => bone.getWorldPosition(new Vector3()));
    const first = places();
    const strays: number[] = [];
    for (let time = 0; time < lengthOf(loopOf(chore.poses)); time += 0.1) {
      labour.advance(0.1, 'working');
      figure.update(0.1, 0);
      strays.push(...places().map((place, bone) => place.distanceTo(first[bone] ?? place)));
    }
    expect(Math.max(...strays)).toBeGreaterThan(0.03);
    expect(Math.max(...strays)).toBeLessThan(3);
  });

  test('fits a dressed hero’s triangle budget on the most ornate townsperson', () => {
    const { figure } = setToWork('market-woman', chore);
    expect(figure.mesh.geometry.getAttribute('position').array.every(Number.isFinite)).toBe(true);
    expect(trianglesOf(figure)).toBeLessThanOrEqual(3800);
  });

  test('has its beat among its poses', () => expect(chore.beat).toBeLessThan(chore.poses.length));
});

test('a smith strikes once a round, and less often for resting', () => {
  const chore = choreOf('hammering');
  const rounds = 60 / lengthOf(loopOf(chore.poses));
  const tireless = beatsIn(new Labour({ ...chore, rest: 0 }, () => 0.5), 60, 'working');
  expect(Math.abs(tireless - rounds)).toBeLessThan(2);
  expect(beatsIn(new Labour(chore, () => 0.1), 60, 'working')).toBeLessThan(rounds * 0.7);
});

test('two smiths do not strike together', () => {
  const [one, other] = [0.2, 0.7].map((chance) => new Labour(choreOf('hammering'), () => chance));
  const blows = Array.from({ length: 90 }, () => [one, other].map((each) => each?.advance(FRAME, 'working')));
  expect(blows.filter(([first]) => first).length).toBeGreaterThan(0);
  expect(blows.filter(([first, second]) => first && second)).toEqual([]);
});

test('spoken to, a smith stands up from the anvil and a weaver stays seated, and both fall silent', () => {
  const [smith, weaver] = [
    new Labour(choreOf('hammering'), () => 0.5),
    new Labour(choreOf('weaving'), () => 0.5),
  ];
  for (const labour of [smith, weaver]) {
    expect(beatsIn(labour, 8, 'working')).toBeGreaterThan(0);
    expect(beatsIn(labour, 8, 'halted')).toBe(0);
  }
  expect([smith.engagement, weaver.engagement]).toEqual([0, 1]);
  beatsIn(weaver, 1, 'walking');
  expect(weaver.engagement).toBe(0);
});

test('a sleeper notices nobody, and a drinker does', () => {
  expect(new Labour(choreOf('dozing')).isBlind).toBe(true);
  expect(new Labour(choreOf('drinking')).isBlind).toBe(false);
});

test.each(Object.values(pack.classes))('a $id who fishes holds a rod and nothing else', (entry) => {
  const gear = entry.starting_gear.map((item) => ({ item, tier: 'legendary' as const }));
  const { garments } = costumeOf(
    pack,
    pack.bodies[entry.body],
    attireOf(pack, gear),
    choreOf('angling').holds,
  );
  const held = garments.filter(({ part: { on } }) => on.left_hand ?? on.right_hand ?? on.bowstring);
  expect(held.map(({ part }) => part.id)).toEqual(['angling-rod']);
});

test('a guard has the spear back when the round is over', () => {
  const guard = figures.create('gate-guard');
  const { geometry } = guard.mesh;
  figures.redress(guard, 'gate-guard', [], choreOf('patrolling'));
  expect(guard.mesh.geometry).not.toBe(geometry);
  figures.redress(guard, 'gate-guard', []);
  expect(guard.mesh.geometry).toBe(geometry);
});

test('no two townsfolk share a body, or the same clothes', () => {
  const looks = Object.values(pack.npcs).map(({ body }) => JSON.stringify(pack.bodies[body]?.parts));
  expect(new Set(looks).size).toBe(looks.length);
});
