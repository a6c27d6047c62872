import { describe, expect, test } from 'vitest';
import fixture from '../../generated/fixtures/pack.json';
import type { Pack } from '../../generated/Pack';
import type { Period } from '../../generated/Period';
import type { Prop } from '../../generated/Prop';
import { buildProp } from './build-prop';
import { followsTheHour, guiseOf } from './timetable';

const { props } = fixture as unknown as Pack;

function find(id: string): Prop {
  const found = props[id];
  if (!found) throw new Error(`The pack has no "${id}"`);
  return found;
}

function shown(hours: Record<string, Partial<Prop>>, period: Period): string | undefined {
  return guiseOf('stall', period, (id) => ({ ...find('well'), ...hours[id] }))?.prop;
}

describe('a prop that keeps hours', () => {
  test('is drawn in them, and not outside them', () => {
    expect(shown({ stall: { periods: ['day'] } }, 'day')).toBe('stall');
    expect(shown({ stall: { periods: ['day'] } }, 'night')).toBeUndefined();
  });

  test('gives way to the first stand-in whose hour it is', () => {
    const hours: Record<string, Partial<Prop>> = {
      stall: { periods: ['day'], otherwise: 'frame' },
      frame: { periods: ['dawn'], otherwise: 'bundle' },
    };
    expect(shown(hours, 'dawn')).toBe('frame');
    expect(shown(hours, 'night')).toBe('bundle');
  });

  test('is left out when its stand-ins lead back to it', () => {
    const hours: Record<string, Partial<Prop>> = {
      stall: { periods: ['day'], otherwise: 'frame' },
      frame: { periods: ['dawn'], otherwise: 'stall' },
    };
    expect(shown(hours, 'night')).toBeUndefined();
  });
});

describe('a house', () => {
  test('sleeps through the small hours, unless its door stands open', () => {
    expect(guiseOf('house-blue', 'small_hours', find)?.asleep).toBe(true);
    expect(guiseOf('house-blue', 'night', find)?.asleep).toBe(false);
    expect(guiseOf('bakery', 'small_hours', find)?.asleep).toBe(false);
    expect(['house-blue', 'well'].map(find).map(followsTheHour)).toEqual([true, false]);
  });

  test('that is asleep keeps its shape, and only the lantern at its door', () => {
    const awake = buildProp(find('house-blue'), 'full');
    const asleep = buildProp(find('house-blue'), 'full', 0, true);
    expect(awake.lamps.length).toBeGreaterThan(4);
    expect(asleep.lamps).toHaveLength(1);
    expect(asleep.bulk).toEqual(awake.bulk);
  });
});
