import { expect, test, vi } from 'vitest';
import type { Conditions } from '../generated/Conditions';
import { almanac, timeOfDay } from './almanac';
import { world } from './world';

const NIGHT: Conditions = { period: 'night', weather: 'fog', moon: 'new', tide: 'low', season: 'winter' };
const TURNS = { period: 9000, weather: null, moon: null, tide: null, season: null };

test('the time of day runs on from what the server told, and round past midnight', () => {
  const told = { day: 3, time: 0.9, day_length: 1000, now: NIGHT, next: NIGHT, turns_at: TURNS };
  world.apply({ tick: 500, updates: [{ almanac: told }] });
  expect(almanac.value?.now.weather).toBe('fog');
  const present = vi.spyOn(world, 'present', 'get');
  present.mockReturnValue(550);
  expect(timeOfDay()).toBeCloseTo(0.95);
  present.mockReturnValue(700);
  expect(timeOfDay()).toBeCloseTo(0.1);
});
