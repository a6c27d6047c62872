import { beforeEach, expect, test } from 'vitest';
import type { BountyView } from '../../../generated/BountyView';
import fixture from '../../../generated/fixtures/pack.json';
import type { Holding } from '../../../generated/Holding';
import type { Reign } from '../../../generated/Reign';
import type { Unit } from '../../../net/replica';
import { pack } from '../../../state/session';
import { changeSettings } from '../../../state/settings';
import { fog, holdings, type Point, reign } from '../../../state/stronghold';
import { world } from '../../../state/world';
import { content } from '../../content';
import { sayBearing, sayTarget, sitesFor } from './sites';
import { forfeitOf } from './tasks';

const holding = (unit: number, building: string, at: Point) => ({ unit, building, at }) as Holding;
const namesFor = (...kind: Parameters<typeof sitesFor>) => sitesFor(...kind).map(({ name }) => name);

function see(unit: number, kind: Unit['summary']['kind'], { health = 1, turncoat = false } = {}): void {
  const summary = { unit, kind, level: 2, vitals: { health }, bearing: { turncoat } };
  world.units.set(unit, { summary, x: 10 * unit, z: 0 } as Unit);
}

beforeEach(() => {
  pack.value = fixture;
  changeSettings({ language: 'en' });
  world.clear();
  reign.value = { kingdom: 'amberfield' } as Reign;
  holdings.value = [
    holding(7, 'castle', [0, 0]),
    holding(8, 'crypt', [0, -70]),
    holding(9, 'portal', [30, 0]),
  ];
});

test('a spot is told by its distance and direction from the seat', () => {
  expect([sayBearing([0, -40]), sayBearing([-30, 30]), sayBearing([1, 1])]).toEqual([
    '40 m north',
    '42 m south-west',
    'The kingdom’s heart',
  ]);
});

test('lairs, living monsters and traitors can be attacked, and nothing else', () => {
  const hero = (name: string) => ({ hero: { class: 'mage', name, job: null, gear: [] } });
  see(1, { creature: { id: 'goblin' } });
  see(2, { creature: { id: 'zombie' } }, { health: 0 });
  see(3, hero('Abel'));
  see(4, hero('Gil'), { turncoat: true });
  expect(namesFor('attack')).toEqual([
    'Crypt · 70 m north',
    'Goblin (Lv 2) · 10 m east',
    'Gil (Lv 2) · 40 m east',
  ]);
  expect(sitesFor('attack')[0].task).toEqual({ attack: { unit: 8 } });
});

test('exploring is offered only where there is still fog', () => {
  // Each word is a row of cells, and all but the northern quarter is explored.
  const explored = Array.from({ length: 32 }, (_, row) => (row < 8 ? 0 : 0xffff_ffff));
  fog.value = { side: 32, cell: 10, explored, visible: explored };
  expect(namesFor('explore')).toEqual([expect.stringMatching(/^\d+ m north$/), 'The middle of the view']);
});

test('a defence is named for the building that it guards, if there is one', () => {
  const defence = (at: Point) => ({ task: { defend: { at } }, at }) as BountyView;
  expect([sayTarget(defence([9, 0])), sayTarget(defence([30, 0]))]).toEqual(['Castle', '30 m east']);
  expect(namesFor('defend')).toEqual(['Castle · The kingdom’s heart', 'The middle of the view']);
});

test('only a bounty that someone has taken forfeits anything', () => {
  const rules = { ...content().stronghold.bounties, forfeit: 0.25 };
  const taken = (takers: number[]) => ({ gold: 203, takers }) as BountyView;
  expect([forfeitOf(taken([]), rules), forfeitOf(taken([1]), rules)]).toEqual([0, 50]);
});
