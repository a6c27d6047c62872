import { expect, test } from 'vitest';
import fixture from '../../generated/fixtures/pack.json';
import type { Pack } from '../../generated/Pack';
import { gestureOf } from '../bodies/gesture-of';
import { breaksGround, travelOf } from './blow';

const pack = fixture as unknown as Pack;

function move(id: string) {
  const skill = pack.skills[id];
  if (!skill?.shape) throw new Error(`No telegraphed move ${id}`);
  return { skill, gesture: skill.gesture ?? gestureOf(skill.shape, skill.aim) };
}

test.each(['silent-stoop', 'tremor-line', 'breach', 'stampede'])(
  'the server carries a body through %s, so its gesture does not',
  (id) => expect(travelOf(move(id).skill, 10)).toBe(0),
);

test('a pounce that leaves the beast where it stood is carried by its gesture', () => {
  expect(travelOf(move('emerald-pounce').skill, 7)).toBe(7);
});

test.each([
  ['fault-line', true],
  ['roof-fall', true],
  ['rending-bite', true],
  ['sticky-tongue', false],
  ['cast-web', false],
  ['hollow-wail', false],
  ['breach', false],
])('whether %s breaks the ground is %s', (id, breaks) => {
  const { skill, gesture } = move(id);
  expect(breaksGround(skill, gesture)).toBe(breaks);
});
