import { expect, test } from 'vitest';
import type { Building } from '../../generated/Building';
import type { Holding } from '../../generated/Holding';
import { harmOf, propsOf } from './condition';

const tower = { ranks: [{ props: ['base'] }, { props: ['base', 'top'] }] } as Building;
const holding = (rank: number, repair?: boolean) =>
  ({ rank, works: repair === undefined ? null : { repair, done: 0.5 } }) as Holding;
const left = (health: number) => ({ health, max_health: 100, shield: 0 });

test('a building smokes and then burns as its health falls', () => {
  const harms = [100, 90, 50, 20].map((health) => harmOf(holding(1), left(health)));
  expect(harms).toEqual(['whole', 'hurt', 'smoking', 'burning']);
});

test('but not while it is first rising', () => {
  expect(harmOf(holding(0, false), left(20))).toBe('whole');
  expect(harmOf(holding(1, false), left(20))).toBe('burning');
});

test('only what the next rank adds rises, and nothing does in a repair', () => {
  expect(propsOf(tower, holding(0, false))).toEqual({ standing: [], rising: ['base'] });
  expect(propsOf(tower, holding(1, false))).toEqual({ standing: ['base'], rising: ['top'] });
  expect(propsOf(tower, holding(1, true))).toEqual({ standing: ['base'], rising: [] });
});
