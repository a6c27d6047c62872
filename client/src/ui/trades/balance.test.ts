// Holds the pack to its promises about techniques, and about what fishing pays.

import { expect, test } from 'vitest';
import fixture from '../../generated/fixtures/pack.json';
import type { Island } from '../../generated/Island';
import type { Pack } from '../../generated/Pack';
import { suits } from '../../state/training';
import { spoilsOf } from '../windows/bestiary/lore';

const pack = fixture as unknown as Pack;
/** With the walk to the next creature. */
const SECONDS_A_KILL = 12;

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);
const worthOf = (item: string) => pack.items[item].price * pack.ladder.heroes.resale;

/** In gold a second, for one who never misses, in the best of its waters at the best of times. */
function bestFishing({ id }: Island): number {
  const here = Object.values(pack.shoals).filter(({ islands, places }) => {
    const waters = [...islands, ...places.map((place) => pack.places[place].island)];
    return waters.length === 0 || waters.includes(id);
  });
  const everyCast = here.filter(({ places, when, tackle }) => !places.length && !when.length && !tackle);
  const mean = (shoals: typeof here) =>
    sum(shoals.map(({ item, weight }) => worthOf(item) * weight)) / sum(shoals.map(({ weight }) => weight));
  const richer = here.filter((shoal) => !everyCast.includes(shoal) && worthOf(shoal.item) > mean(everyCast));
  return mean([...everyCast, ...richer]) / (sum(pack.ladder.society.fishing.wait) / 2);
}

/** In gold a second, over all its creatures that leave anything. Gear is not counted. */
function ordinaryHunting({ id }: Island): number {
  const kills = Object.values(pack.creatures).flatMap(({ loot, habitats }) =>
    habitats
      .filter(({ place }) => loot.length > 0 && pack.places[place].island === id)
      .map(({ levels }) => spoilsOf(pack, loot, levels))
      .map(({ gold, drops }) => {
        const goods = drops.map(({ item, chance, count }) => (worthOf(item) * chance * sum(count)) / 2);
        return sum(gold ?? []) / 2 + sum(goods);
      }),
  );
  return sum(kills) / kills.length / SECONDS_A_KILL;
}

// An island with no levels is a Stronghold's map, where no hero fishes or hunts.
test.each(Object.values(pack.islands).filter(({ levels }) => levels))(
  'on $id the best fishing pays less than ordinary hunting',
  (island) => {
    expect(bestFishing(island)).toBeLessThan(ordinaryHunting(island));
  },
);

test.each(Object.keys(pack.classes))('a %s can learn three techniques, one early and at home', (role) => {
  const lessons = Object.values(pack.courses)
    .filter((course) => suits(course, role))
    .flatMap(({ trainer, ranks }) => ranks.map((rank) => ({ ...rank, town: pack.npcs[trainer].place })))
    .filter(({ technique }) => technique);
  expect(lessons.length).toBeGreaterThanOrEqual(3);
  expect(lessons.some(({ town, level }) => town === pack.ladder.start && level <= 10)).toBe(true);
});

test('no technique adds more than a tenth of a plain hit a second', () => {
  const techniques = Object.values(pack.courses).flatMap(({ ranks }) =>
    ranks.flatMap(({ technique }) => (technique ? pack.skills[technique] : [])),
  );
  const strong = techniques.filter(
    ({ effects, cooldown }) =>
      sum(effects.map((effect) => (effect.kind === 'damage' ? effect.multiplier : 0))) / cooldown > 0.1,
  );
  expect(techniques).toHaveLength(14);
  expect(strong).toEqual([]);
});
