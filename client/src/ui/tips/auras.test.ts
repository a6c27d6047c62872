// Which reaction a skill would set off.

import { expect, test } from 'vitest';
import fixture from '../../generated/fixtures/pack.json';
import { pack } from '../../state/session';
import { auraPaintedBy, reactionOf, reactionTo } from './auras';

pack.value = fixture;

test('two auras react in either order, and none with itself', () => {
  expect(reactionOf('water-aura', 'ice-aura')?.id).toBe('freeze');
  expect(reactionOf('ice-aura', 'water-aura')?.id).toBe('freeze');
  expect(reactionOf('ice-aura', 'ice-aura')).toBeUndefined();
});

test('a skill paints its own aura or its weapon’s, and other statuses are no aura', () => {
  expect(auraPaintedBy(fixture.skills.fireball, 'earth-aura')).toBe('fire-aura');
  expect(auraPaintedBy(fixture.skills['shield-bash'], 'earth-aura')).toBe('earth-aura');
  expect(auraPaintedBy(fixture.skills['venom-blade'], null)).toBeNull();
});

test('a fireball makes steam of a soaked target, and nothing of a dry one', () => {
  expect(reactionTo(fixture.skills.fireball, null, ['poisoned', 'water-aura'])?.id).toBe('steam');
  expect(reactionTo(fixture.skills.fireball, null, ['poisoned'])).toBeUndefined();
});
