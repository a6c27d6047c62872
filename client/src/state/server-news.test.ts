// How long the server's banners stand.

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import fixture from '../generated/fixtures/pack.json';
import { arrive, enterAfresh, hear } from './arena/rehearsal';
import { chatLog } from './feeds';
import { announcements, outage, recoveries } from './server-news';
import { soundCues } from './sounds';

const CANNOT_SAVE = { key: 'news-cannot-save', args: {} };

beforeEach(() => {
  vi.useFakeTimers();
  enterAfresh(fixture);
});
afterEach(() => vi.useRealTimers());

test('an announcement sounds, outlasts a crossing, and stays in the log once its banner has gone', () => {
  hear({ announcement: { text: 'Back soon' } });
  arrive();
  expect(announcements.entries.value).toMatchObject([{ value: 'Back soon' }]);
  expect(soundCues.entries.value).toMatchObject([{ value: 'warning' }]);
  vi.advanceTimersByTime(60_000);
  expect(announcements.entries.value).toEqual([]);
  expect(chatLog.entries.value).toMatchObject([{ value: { kind: 'announced', text: 'Back soon' } }]);
});

test('that the server cannot save is shown until it can', () => {
  hear({ told: CANNOT_SAVE });
  vi.advanceTimersByTime(600_000);
  expect(outage.value).toEqual(CANNOT_SAVE);
  hear({ told: { key: 'news-saving-again', args: {} } });
  expect([outage.value, recoveries.entries.value.length]).toEqual([null, 1]);
});

test('nor does it outlast the zone that said so', () => {
  hear({ told: CANNOT_SAVE });
  arrive();
  expect(outage.value).toBeNull();
});
