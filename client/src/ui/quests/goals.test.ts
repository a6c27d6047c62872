// Which goal comes next.

import { expect, test } from 'vitest';
import type { Deeds } from '../../generated/Deeds';
import fixture from '../../generated/fixtures/pack.json';
import type { HeroSheet } from '../../generated/HeroSheet';
import { type Achievements, huntingGround, milestones, nextGoal, theHunt } from './goals';

const warrior: HeroSheet = {
  class: 'warrior',
  job: null,
  worn: [],
  attributes: [],
  unspent_points: 0,
  proficiency: 1,
};
const mage = { ...warrior, class: 'mage' };
const knight = { ...warrior, job: 'knight' };
const felled = (...bosses: string[]) => bosses.map((id) => ({ id, count: 1 }));

function player(deeds: Partial<Deeds> = {}, team: Partial<Achievements> = {}): Achievements {
  return {
    field: warrior,
    reserve: mage,
    ...team,
    deeds: { bosses: [], creatures: [], islands: ['bosque'], forged: 0, ...deeds },
  };
}

test('the hunt goes up by level, and ticks off what has been felled', () => {
  const hunt = theHunt(fixture, player({ bosses: felled('stormbeard') }));
  expect(hunt.map(({ level }) => level)).toEqual([8, 11, 14, 24, 30, 36, 41, 52, 60]);
  expect(hunt.filter(({ done }) => done)).toMatchObject([{ boss: { id: 'stormbeard' } }]);
});

test('every island but the first is a crossing', () => {
  const crossings = milestones(fixture, player()).filter(({ kind }) => kind === 'crossing');
  expect(crossings.map(({ island }) => island)).toEqual(['geleira', 'ermo', 'planalto']);
});

test('a new player is led to a reserve, the first boss, and then the forge', () => {
  expect(nextGoal(fixture, player({}, { reserve: null }), 1)).toMatchObject({ kind: 'reserve' });
  expect(nextGoal(fixture, player(), 6)).toMatchObject({ boss: { id: 'alpha-wolf' } });
  expect(nextGoal(fixture, player({ bosses: felled('alpha-wolf') }), 9)).toMatchObject({ kind: 'forge' });
});

test('a job that has been earned comes before all else', () => {
  expect(nextGoal(fixture, player(), 24)?.kind).not.toBe('job');
  expect(nextGoal(fixture, player(), 25)?.kind).toBe('job');
});

test('an outgrown boss waits until nothing else is left', () => {
  const islands = Object.keys(fixture.islands);
  const others = Object.keys(fixture.bosses).filter((id) => id !== 'alpha-wolf');
  const veteran = (bosses: string[]) =>
    player({ islands, forged: 1, bosses: felled(...bosses) }, { field: knight });
  expect(nextGoal(fixture, veteran([]), 35)).toMatchObject({ boss: { id: 'storm-wolf' } });
  expect(nextGoal(fixture, veteran(others), 60)).toMatchObject({ boss: { id: 'alpha-wolf' } });
  expect(nextGoal(fixture, veteran([...others, 'alpha-wolf']), 60)).toBeUndefined();
});

test('a beginner is sent among the rats, and not to the dummy', () => {
  expect(fixture.creatures['barn-rat'].habitats.map(({ place }) => place)).toContain(
    huntingGround(fixture, 1),
  );
});
