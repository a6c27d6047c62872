// How much each note shows, in which order, and what of its loot.

import { expect, test } from 'vitest';
import fixture from '../../../../generated/fixtures/pack.json';
import { lootOf, type Note, notesOf, type Order, ordered } from './notes';

const study = (creature: string, kills: number, stars = 0, unlocked = stars) => ({
  creature,
  kills,
  tracked: kills > 1,
  stars,
  unlocked,
});
const notes = notesOf(fixture, [
  study('barn-rat', 1),
  study('marsh-toad', 40, 0, 1),
  study('valley-wolf', 20, 1),
  study('drowned', 200, 3),
]);
const idOf = ({ creature }: Note) => creature.id;
const noteOf = (id: string) => notes.find((note) => idOf(note) === id);
const listed = (order: Order) => ordered(notes, order, idOf).map(idOf);
const bow = fixture.arena.party.quivers.find(({ loads }) => loads.some(({ item }) => item === 'arrow'));
const loot = (id: string, found: string[] = []) =>
  lootOf(fixture, noteOf(id), { found, classes: ['archer'], quiver: bow });
const slot = (id: string, item: string, found?: string[]) =>
  loot(id, found).find((each) => each.item === item);

test('a monster is hidden, then a silhouette, and then tracked', () => {
  const stages = ['wendigo', 'barn-rat', 'marsh-toad'].map((id) => noteOf(id).stage);
  expect(stages).toEqual(['hidden', 'silhouette', 'tracked']);
});

test('sorting by stars lists only those with an active one, the most first', () => {
  expect(listed('stars')).toEqual(['drowned', 'valley-wolf']);
});

test('the other orders list everyone, and give away no name', () => {
  expect(listed('wave').slice(0, 4)).toEqual(['barn-rat', 'marsh-toad', 'drowned', 'valley-wolf']);
  expect(listed('kills').slice(0, 4)).toEqual(['drowned', 'marsh-toad', 'valley-wolf', 'barn-rat']);
  expect(listed('name').slice(0, 4)).toEqual(['drowned', 'marsh-toad', 'valley-wolf', 'barn-rat']);
  for (const order of ['wave', 'kills', 'name'] as const) expect(listed(order)).toHaveLength(notes.length);
});

test('an item is a silhouette until it has dropped, or until the third star', () => {
  expect(slot('valley-wolf', 'wolf-pelt').revealed).toBe(false);
  expect(slot('valley-wolf', 'wolf-pelt', ['wolf-pelt']).revealed).toBe(true);
  expect(loot('drowned').filter(({ revealed }) => !revealed)).toEqual([]);
});

test('with no star the whole table shows, but only ammunition drops', () => {
  expect(slot('marsh-toad', 'copper').withheld).toBe(true);
  expect(slot('marsh-toad', 'arrow').withheld).toBe(false);
  expect(slot('valley-wolf', 'copper').withheld).toBe(false);
});

test("only the ammunition of the leader's own weapon is listed", () => {
  expect(slot('marsh-toad', 'fire-arrow')).toBeDefined();
  expect(slot('marsh-toad', 'bolt')).toBeUndefined();
  const unarmed = lootOf(fixture, noteOf('marsh-toad'), { found: [], classes: ['warrior'] });
  expect(unarmed.filter(({ withheld }) => !withheld)).toEqual([]);
});

test('the chance of gear is shared among the pieces that the team can wear', () => {
  const finds = [{ items: ['war-axe', 'longbow', 'copper-ring'], chance: 0.5, affixes: [] }];
  const pack = { ...fixture, loot: { 'valley-wolf': { finds } } };
  expect(lootOf(pack, noteOf('valley-wolf'), { found: [], classes: ['warrior'] })).toMatchObject([
    { item: 'war-axe', chance: 0.25 },
    { item: 'copper-ring', chance: 0.25 },
  ]);
});
