import { expect, test } from 'vitest';
import { HOURS, hourAt } from './hours';

const MINUTES = { small_hours: 25, dawn: 17, day: 60, dusk: 17, night: 51 };

const after = (minutes: number) => hourAt(minutes / 170, MINUTES);

test('a short dawn and a long day each take one hour of the sky', () => {
  expect(after(25)).toBeCloseTo(HOURS.dawn);
  expect(after(42)).toBeCloseTo(HOURS.day);
  expect(after(72)).toBeCloseTo(HOURS.day + 0.5);
  expect(after(119)).toBeCloseTo(HOURS.night);
});

test('the night runs out into the small hours', () => {
  expect(after(169.9)).toBeCloseTo(HOURS.night + 1);
  expect(after(170)).toBe(HOURS.small_hours);
});
