// A veteran keeps their own name in the Arena.

import { expect, test } from 'vitest';
import fixture from '../../generated/fixtures/pack.json';
import { sayUnit } from '../../ui/text';
import { earn, enterAfresh, hear, wave } from './rehearsal';
import { namedAlly, namedKindOf } from './veterans';

const INES = { member: 1, ally: 'veteran-mage', name: 'Inês' };

test('on the field, also after retiring', () => {
  enterAfresh(fixture);
  earn({ contracts: [INES] });
  const motion = { at: [0, 0], velocity: [0, 0], facing: 0 };
  hear({ appeared: { unit: 7, kind: { ally: { id: INES.ally } }, motion } });
  wave('fighting', { party: [{ member: 1, unit: 7 }] });
  earn({ contracts: [] });
  expect(sayUnit(namedKindOf(7))).toBe('Inês');
});

test('in the news, unless it could be about another', () => {
  enterAfresh(fixture);
  earn({ contracts: [INES] });
  expect(sayUnit(namedAlly(INES.ally))).toBe('Inês');
  earn({ contracts: [INES, { ...INES, member: 2, name: 'Rui' }] });
  expect(namedAlly(INES.ally)).toEqual({ ally: { id: INES.ally } });
});
