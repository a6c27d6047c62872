import { expect, test } from 'vitest';
import { flashOf } from './wound';

test('a nibble barely lights a hero, and a heavy blow flashes fully', () => {
  expect(flashOf(2, 132, true)).toBeLessThan(0.05);
  expect(flashOf(12, 132, true)).toBeGreaterThan(0.3);
  expect(flashOf(60, 132, true)).toBe(1);
});

test('the lightest blow on an enemy is plain to see, and a heavy one is brighter', () => {
  expect(flashOf(2, 1900, false)).toBeGreaterThan(0.5);
  expect(flashOf(400, 1900, false)).toBeGreaterThan(flashOf(2, 1900, false));
});
