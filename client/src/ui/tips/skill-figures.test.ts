// The numbers that tooltips give for skills and statuses.

import { beforeEach, expect, test } from 'vitest';
import fixture from '../../generated/fixtures/pack.json';
import type { Skill } from '../../generated/Skill';
import { pack } from '../../state/session';
import { changeSettings, LANGUAGES } from '../../state/settings';
import { sayChange, sayStat, statusEffects } from './figures';
import { skillEffects, skillFacts } from './skill-figures';

const caster = { plainHit: 40, maxHealth: 500, haste: 0, aura: null };

function skill(fields: Partial<Skill>): Skill {
  const idle = { mana: 0, charge: 0, cooldown: 0, reach: null, shape: null, effects: [], on_self: [] };
  return { ...fixture.skills.fireball, ...idle, ...fields };
}

beforeEach(() => {
  const scorch = { ...fixture.statuses.burning, damage_per_second: 0.3, modifiers: [] };
  const weight = { ...scorch, damage_per_second: 0, modifiers: [{ stat: 'attack', add: 0, times: 0.95 }] };
  pack.value = { ...fixture, statuses: { ...fixture.statuses, burning: scorch, 'earth-aura': weight } };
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
  expect(skillFacts(skill({ ...costs, mobile: false }), caster)).toEqual([
    '8 mana',
    '0.7 s cast',
    '5 s cooldown',
  ]);
  expect(skillFacts(skill({ ...costs, mobile: true }), caster)).toEqual(['8 mana', '5 s cooldown']);
});

test('a skill that lands several times gives each blow and their sum', () => {
  const rain = skill({ pulses: { count: 5, every: 0.4 }, effects: [{ kind: 'damage', multiplier: 0.5 }] });
  expect(skillEffects(rain, caster)).toEqual(['Deals 20 damage 5 times in 1.6 s, 100 in all']);
});

test('a finisher gives its damage for one stack and for all, and then its bonuses', () => {
  const finisher = skill({
    spends: 'opening',
    effects: [{ kind: 'damage', multiplier: 1.1 }],
    bonuses: [{ kind: 'wounded', below: 0.3, times: 2 }],
  });
  expect(skillEffects(finisher, caster)).toEqual([
    'Spends every stack of Opening: 44 damage for each, 220 for 5',
    '+100% damage to an enemy at 30% health or less',
  ]);
});

test('a negative push is a pull, and a negative dash a retreat', () => {
  const trick = skill({
    effects: [{ kind: 'knockback', distance: -3 }],
    on_self: [{ kind: 'dash', distance: -6 }],
  });
  expect(skillEffects(trick, caster)).toEqual(['Pulls enemies 3 m inwards', 'Carries you 6 m backwards']);
});

test('aid is a share of each friend’s own health', () => {
  const mend = skill({ on_allies: { within: 14, neediest: true, effects: [{ kind: 'heal', share: 0.14 }] } });
  expect(skillEffects(mend, caster)).toEqual([
    'Whoever is most hurt within 14 m, you included — Restores 14% of health',
  ]);
});

test('a status counts once for each of its stacks', () => {
  expect(statusEffects(pack.value.statuses.burning, caster, 3)).toEqual(['36 damage a second']);
  expect(statusEffects(pack.value.statuses['earth-aura'], caster, 2)).toEqual(['−9.8% Attack']);
});

test('haste shortens the cooldown that is shown', () => {
  expect(skillFacts(skill({ cooldown: 6 }), { ...caster, haste: 0.5 })).toEqual(['4 s cooldown']);
});

test.each(LANGUAGES)('every skill of the pack is put into %s with no gaps', (language) => {
  changeSettings({ language });
  const lines = Object.values(fixture.skills).flatMap((each) => skillEffects(each, caster));
  expect(lines.filter((line) => /[{}]|NaN|: $/.test(line))).toEqual([]);
});

test('chances are percentages, and only small stats keep their tenths', () => {
  expect(sayStat('critical', 0.0712)).toBe('7.1%');
  expect(sayStat('defence', 2.26)).toBe('2.3');
  expect(sayStat('attack', 305.6)).toBe('306');
  expect(sayChange('critical', -0.02)).toBe('−2%');
});

test('Portuguese writes its decimals with a comma', () => {
  changeSettings({ language: 'pt-BR' });
  expect(skillFacts(skill({ cooldown: 1.5 }), caster)).toEqual(['Recarga 1,5 s']);
});
