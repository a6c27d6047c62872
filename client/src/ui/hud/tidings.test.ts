// What counts as news of the wilds.

import { expect, test } from 'vitest';
import type { Conditions } from '../../generated/Conditions';
import fixture from '../../generated/fixtures/pack.json';
import type { Remark } from '../../generated/Remark';
import { deedBetween, meetingsBetween, turnsBetween } from './tidings';

const dusk: Conditions = { period: 'dusk', weather: 'clear', moon: 'new', tide: 'low', season: 'spring' };

test('only what has turned is news', () => {
  const news = turnsBetween(dusk, { ...dusk, period: 'night', tide: 'high' });
  expect(news.map(({ notice }) => notice.key)).toEqual(['period-night.news', 'tide-high.news']);
});

test('a creature is news when it is first met, but the training dummy never is', () => {
  const news = meetingsBetween(fixture, ['barn-rat'], ['barn-rat', 'training-dummy', 'valley-wolf']);
  expect(news.map(({ page }) => page)).toEqual(['creature-valley-wolf']);
});

test('a deed is news once, if it moved karma with no townsperson to remark on it', () => {
  const felled = { reason: 'bullying', npc: null, karma: -30 } as Remark;
  expect(deedBetween([felled], [felled, felled])).toBe(felled);
  expect(deedBetween([felled], [felled])).toBeUndefined();
  expect(deedBetween([], [{ ...felled, npc: 'orvalho' }])).toBeUndefined();
  expect(deedBetween([], [{ ...felled, karma: 0 }])).toBeUndefined();
});
