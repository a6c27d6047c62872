// The almanac's forecast, and its words.

import { expect, test } from 'vitest';
import type { Almanac } from '../../generated/Almanac';
import fixture from '../../generated/fixtures/pack.json';
import { pack } from '../../state/session';
import { changeSettings, LANGUAGES } from '../../state/settings';
import { ASPECTS, emblemOf, saySign, valuesOf } from './aspects';
import { dayAhead, nextTurns, sayWait } from './forecast';

const calendar = {
  ...fixture.calendar,
  minutes: { small_hours: 10, dawn: 10, day: 40, dusk: 10, night: 30 },
  tides_a_day: 2,
};
const noon: Almanac = {
  day: 1,
  time: 0.4,
  day_length: 1000,
  now: { period: 'day', weather: 'clear', moon: 'new', tide: 'low', season: 'spring' },
  next: { period: 'dusk', weather: 'fog', moon: 'waxing', tide: 'high', season: 'summer' },
  turns_at: { period: 200, weather: 90, moon: 600, tide: 120, season: null },
};
const signs = ASPECTS.flatMap((aspect) => valuesOf(aspect).map((sign) => [aspect, sign] as const));

pack.value = fixture;

test('the soonest turn comes first, and what the sandbox holds still never turns', () => {
  expect(nextTurns(noon).map(({ to }) => to)).toEqual(['fog', 'high', 'dusk', 'waxing']);
});

test('the hours and the tides are foretold for a whole day, and the weather only once', () => {
  const turns = (aspect: string) =>
    dayAhead(noon, calendar).flatMap((turn) =>
      turn.aspect === aspect ? `${turn.to} ${Math.round(turn.at)}` : [],
    );
  expect(turns('period').slice(0, 5)).toEqual([
    'dusk 200',
    'night 300',
    'small_hours 600',
    'dawn 700',
    'day 800',
  ]);
  expect(turns('tide')).toEqual(['high 120', 'low 370', 'high 620', 'low 870']);
  expect(turns('weather')).toEqual(['fog 90']);
});

test('a wait is told in seconds, then minutes, then hours, and is never negative', () => {
  const waits = [-3, 59, 100, 3590, 7800].map((seconds) => sayWait(seconds * 20));
  expect(waits).toEqual(['0 s', '59 s', '2 min', '1 h 0 min', '2 h 10 min']);
});

test.each(LANGUAGES)('every hour, weather, moon, tide and season has its words in %s', (language) => {
  changeSettings({ language });
  const words = signs.flatMap(([aspect, sign]) =>
    (['', '.when', '.news'] as const).map((form) => saySign(aspect, sign, form)),
  );
  expect(words.filter((said) => ASPECTS.some((aspect) => said.startsWith(`${aspect}-`)))).toEqual([]);
});

test('each of them has an icon in the pack', () => {
  expect(signs.filter(([aspect, sign]) => !(emblemOf(aspect, sign).icon in fixture.icons))).toEqual([]);
});
