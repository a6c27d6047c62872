// The first ten minutes, played by someone who knows only what the screen tells them.

import { Newcomer } from './kit/newcomer';
import { expect, test } from './kit/test';

const LESSONS = [
  'Follow the arrow, or click it',
  'Attack the nearest foe',
  'Pick it up',
  'Choose the piece, then Equip',
  'Light your lantern',
  'Pick a class under Reserve',
  'Swap heroes',
];

/** The server lets none of these end without a kill, a pickup, a worn ring, a lit lantern, a dodge or a swap. */
const OPENING = [
  'the-first-rat',
  'finders-keepers',
  'a-light-of-your-own',
  'be-elsewhere',
  'two-heroes-one-bill',
];

test.use({ viewport: { width: 1024, height: 576 } });

for (const [when, period] of Object.entries({ 'by day': 'day', 'at night': 'night' })) {
  test(`a newcomer who arrives ${when} is led from the first rat to the first swap`, async ({ join }) => {
    test.slow();
    const player = await join('Iara');
    const newcomer = new Newcomer(player);
    await player.chat(`/time ${period}`);
    await newcomer.playThrough('two-heroes-one-bill');

    expect([...newcomer.lessons].filter((lesson) => LESSONS.includes(lesson))).toEqual(LESSONS);
    const { field, reserve, deeds, journal } = await player.until(({ belongings }) => belongings);
    expect(journal.done).toEqual(expect.arrayContaining(OPENING));
    expect([field.class, reserve?.class].sort()).toEqual(['mage', 'warrior']);
    expect([...field.worn, ...(reserve?.worn ?? [])].map(({ item }) => item)).toContain('copper-ring');
    expect(deeds.creatures.map(({ id }) => id)).toEqual(expect.arrayContaining(['barn-rat', 'stubble-boar']));
    await expect(player.page.getByRole('region', { name: 'Next goal' })).not.toContainText('Two Heroes');
  });
}
