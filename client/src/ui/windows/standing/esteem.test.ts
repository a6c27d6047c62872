// The figures and the words of the standing window.

import { expect, test } from 'vitest';
import fixture from '../../../generated/fixtures/pack.json';
import type { Pack } from '../../../generated/Pack';
import type { Remark } from '../../../generated/Remark';
import type { Renown } from '../../../generated/Renown';
import { pack } from '../../../state/session';
import { changeSettings } from '../../../state/settings';
import { nextBand, placeOnScale, priceShift, reputations, titlesFrom } from './esteem';
import { consequencesOf, sayConsequence, sayDeed } from './remarks';

const content = fixture as unknown as Pack;
const floors = [-60, -14, 40, 120] as const;

test('the pin lies in the fifth of the scale that belongs to its band, and never leaves the scale', () => {
  const shares = [-999, -14, 80, 120, 999].map((points) => placeOnScale(points, floors));
  expect(shares).toEqual([0, 0.4, 0.7, 0.8, 1]);
});

test('the next band is counted from below, and there is none above the last', () => {
  expect(nextBand(39, floors)).toEqual({ band: 'friendly', missing: 1 });
  expect(nextBand(40, floors)).toEqual({ band: 'trusted', missing: 80 });
  expect(nextBand(120, floors)).toBeUndefined();
});

test('a trusting town takes off half of the most that prices move', () => {
  expect(priceShift('trusted', content)).toBeCloseTo(-content.ladder.society.price_swing / 2);
  expect(priceShift('cold', content)).toBeGreaterThan(0);
});

test('every town is listed from the start, home first, and each has a title and a faction', () => {
  const known: Renown['towns'] = [{ town: 'ramalta', points: 50, band: 'friendly' }];
  const towns = reputations(content, { towns: known } as Renown);
  expect(towns).toHaveLength(8);
  expect(towns[0]).toEqual({ town: 'lumen', points: 0, band: 'neutral' });
  expect(towns).toContainEqual(known[0]);
  for (const { town } of towns) {
    expect(titlesFrom(content, town)).not.toEqual([]);
    expect(Object.values(content.factions).flatMap((faction) => faction.towns)).toContain(town);
  }
});

test('a theft is told with all that it cost, and a talk with only what it gave', () => {
  pack.value = content;
  changeSettings({ language: 'en' });
  const deed = { day: 1, subject: null, npc: 'nuno', town: 'lumen' };
  const theft: Remark = { ...deed, reason: 'theft', affinity: -15, reputation: -10, karma: -10 };
  const talk: Remark = { ...deed, reason: 'talk', affinity: 2, reputation: 0, karma: 0 };
  expect(sayDeed(theft)).toBe('You were caught stealing from Nuno.');
  expect(consequencesOf(theft).map(sayConsequence)).toEqual(['−15 Nuno', '−10 Lumen', '−10 Karma']);
  expect(consequencesOf(talk).map(sayConsequence)).toEqual(['+2 Nuno']);
});
