// The numbers that tooltips give for skills and statuses.

import { beforeEach, expect, test } from 'vitest';
import fixture from '../../generated/fixtures/pack.json';
import type { Skill } from '../../generated/Skill';
import { pack } from '../../state/session';
import { changeSettings } from '../../state/settings';
import { sayChange, sayStat, skillEffects, skillFacts, statusEffects } from './figures';

const caster = { plainHit: 40, maxHealth: 500, aura: null };

function skill(fields: Partial<Skill>): Skill {
  const idle = { mana: 0, charge: 0, cooldown: 0, reach: null, shape: null, effects: [], on_self: [] };
  return { ...fixture.skills.fireball, ...idle, ...fields };
}

beforeEach(() => {
  const scorch = { ...fixture.statuses.burning, damage_per_second: 0.3, modifiers: [] };
  const weight = { ...scorch, damage_per_second: 0, modifiers: [{ stat: 'attack', add: 0, times: 0.95 }] };
  pack.value = { ...fixture, statuses: { burning: scorch, 'earth-aura': weight } };
  changeSettings({ language: 'en' });
});

test('a skill deals its multiplier times the plain hit', () => {
  const blow = skill({ effects: [{ kind: 'damage', multiplier: 1.55 }] });
  expect(skillEffects(blow, caster)).toEqual(['Deals 62 damage']);
  expect(skillEffects(blow, { ...caster, plainHit: 1000 })).toEqual(['Deals 1,550 damage']);
});

test('heals and shields are worked out from maximum health', () => {
  const rally = skill({
    on_self: [
      { kind: 'heal', share: 0.35 },
      { kind: 'shield', share: 0.15, seconds: 8 },
    ],
  });
  expect(skillEffects(rally, caster)).toEqual([
    'Restores 175 health (35%)',
    'Shields you from 75 damage for 8 s',
  ]);
});

test('a burn shows its damage when its caster is known, and a share when not', () => {
  const ignite = skill({ effects: [{ kind: 'status', status: 'burning', seconds: 4 }] });
  expect(skillEffects(ignite, caster)).toEqual(['Burning for 4 s: 12 damage a second']);
  expect(statusEffects(pack.value.statuses.burning)).toEqual([
    'Each second, loses health equal to 30% of the caster’s plain hit',
  ]);
});

test('a skill promises an aura only to a hero whose weapon has one', () => {
  const bash = skill({ effects: [{ kind: 'weapon_aura', seconds: 6 }] });
  expect(skillEffects(bash, caster)).toEqual([]);
  expect(skillEffects(bash, { ...caster, aura: 'earth-aura' })).toEqual(['Earth Aura for 6 s: −5% Attack']);
});

test('a wind-up is listed only if walking would cancel it', () => {
  const costs = { mana: 8, charge: 0.7, cooldown: 5 };
  expect(skillFacts(skill({ ...costs, mobile: false }))).toEqual(['8 mana', '0.7 s cast', '5 s cooldown']);
  expect(skillFacts(skill({ ...costs, mobile: true }))).toEqual(['8 mana', '5 s cooldown']);
});

test('chances are percentages, and only small stats keep their tenths', () => {
  expect(sayStat('critical', 0.0712)).toBe('7.1%');
  expect(sayStat('defence', 2.26)).toBe('2.3');
  expect(sayStat('attack', 305.6)).toBe('306');
  expect(sayChange('critical', -0.02)).toBe('−2%');
});

test('Portuguese writes its decimals with a comma', () => {
  changeSettings({ language: 'pt-BR' });
  expect(skillFacts(skill({ cooldown: 1.5 }))).toEqual(['Recarga 1,5 s']);
});
