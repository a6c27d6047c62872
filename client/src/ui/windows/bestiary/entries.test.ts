// What the field guide lists, and when an entry opens.

import { expect, test } from 'vitest';
import fixture from '../../../generated/fixtures/pack.json';
import { acquaintanceWith, entriesOf, isInGuide, regionOf } from './entries';

const rat = fixture.creatures['barn-rat'];
const none = { bosses: [], creatures: [], islands: [], forged: 0, met: [], gathered: [], found: [] };

test('every creature of the pack has an entry, but for those met only in the Stronghold', () => {
  const listed = entriesOf(fixture).map(({ creature }) => creature.id);
  const unlisted = Object.values(fixture.creatures).filter(
    (one) => isInGuide(one) && !listed.includes(one.id),
  );
  expect(unlisted.map(({ id }) => id).sort()).toEqual(['dragon', 'goblin', 'rebel', 'spy', 'zombie']);
  expect(new Set(listed).size).toBe(listed.length);
});

test('a fixture has none, though it has a habitat', () => {
  const creatures = { rat, herb: { ...rat, id: 'herb', role: 'fixture' } };
  expect(entriesOf({ ...fixture, creatures }).map(({ creature }) => creature.id)).toEqual(['barn-rat']);
});

test('a cub is found where and when its pack is', () => {
  const when = [{ periods: ['night'], weathers: [], moons: [], tides: [], seasons: [] }];
  const creatures = {
    cub: { ...rat, id: 'cub', habitats: [], when: [] },
    wolf: { ...rat, id: 'wolf', when, company: [{ creature: 'cub', count: 1 }] },
  };
  const [cub, wolf] = entriesOf({ ...fixture, creatures });
  expect(cub).toMatchObject({ host: 'wolf', creature: { when, habitats: wolf.creature.habitats } });
});

test('a place belongs to its province, or else to its island', () => {
  const regions = ['old-mill', 'canopy-walk', 'tide-caves', 'crystal-veins', 'worm-caves'].map((place) =>
    regionOf(fixture, fixture.places[place]),
  );
  expect(regions).toEqual([
    'place-vale-de-lumen',
    'place-bosque-alto',
    'place-costa-das-mares',
    'place-mina-velha',
    'island-ermo',
  ]);
});

test('meeting a creature opens its entry, and killing, gathering or taming one tells its counter', () => {
  const once = [{ id: 'toad', count: 1 }];
  const after = (deeds: object, tamed: string[] = []) => {
    const { met, mastered } = acquaintanceWith('toad', { deeds: { ...none, ...deeds }, tamed });
    return [met, mastered];
  };
  expect(after({ met: ['owl'] })).toEqual([false, false]);
  expect(after({ met: ['toad'] })).toEqual([true, false]);
  expect(after({ creatures: once })).toEqual([true, true]);
  expect(after({ gathered: once })).toEqual([true, true]);
  expect(after({}, ['toad'])).toEqual([true, true]);
});
