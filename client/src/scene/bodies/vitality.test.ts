import { expect, test } from 'vitest';
import { Vitality } from './vitality';

function flashAfter(...blows: number[]): number {
  const vitality = new Vitality();
  for (const brightness of blows) vitality.hit(brightness);
  return vitality.flash;
}

test('a scratch flashes faintly, and does not put out the flash of a heavy blow', () => {
  expect(flashAfter(0.1)).toBeCloseTo(flashAfter(1) / 10);
  expect(flashAfter(1, 0.1)).toBe(flashAfter(1));
});
