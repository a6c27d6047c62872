// Puts the data of stats, skills and statuses into words, with the numbers that they come to.

import type { Effect } from '../../generated/Effect';
import type { Modifier } from '../../generated/Modifier';
import type { Shape } from '../../generated/Shape';
import type { Skill } from '../../generated/Skill';
import type { Stat } from '../../generated/Stat';
import type { Status } from '../../generated/Status';
import { content } from '../content';
import { say, sayNumber } from '../text';

/** What a skill's numbers depend on. */
export interface Caster {
  plainHit: number;
  maxHealth: number;
  /** The status that the weapon paints. */
  aura: string | null;
}

const SHARE_STATS: readonly Stat[] = ['critical', 'lifesteal'];
/** Below this, a stat shows its tenths: on early gear they are much of the difference. */
const FINE_BELOW = 100;

const tenths = (value: number) => Math.round(value * 10) / 10;
const percent = (share: number) => tenths(share * 100);

/** A stat as the player reads it: rounded, and in percent if it is a share. */
export function shownValue(stat: Stat, value: number): number {
  if (SHARE_STATS.includes(stat)) return percent(value);
  const whole = stat === 'health' || stat === 'mana' || Math.abs(value) >= FINE_BELOW;
  return whole ? Math.round(value) : tenths(value);
}

export function sayStat(stat: Stat, value: number): string {
  const shown = shownValue(stat, value);
  return SHARE_STATS.includes(stat) ? say('figure-percent', { value: shown }) : sayNumber(shown);
}

export function sayChange(stat: Stat, change: number): string {
  return sign(change) + sayStat(stat, Math.abs(change));
}

function sign(change: number): string {
  return change < 0 ? '−' : '+';
}

function sayModifier({ stat, add, times }: Modifier): string[] {
  const changes = [
    ...(add === 0 ? [] : [sayChange(stat, add)]),
    ...(times === 1
      ? []
      : [sign(times - 1) + say('figure-percent', { value: percent(Math.abs(times - 1)) })]),
  ];
  return changes.map((change) => say('effect-modifier', { change, stat: say(`stat-${stat}`) }));
}

/** Without a caster, as for a status that someone else has put on, damage is given as a share. */
export function statusEffects(status: Status, caster?: Caster): string[] {
  const lines = status.modifiers.flatMap(sayModifier);
  const share = status.damage_per_second;
  if (share === 0) return lines;
  if (!caster) return [...lines, say('effect-drain-share', { percent: percent(share) })];
  return [...lines, say('effect-drain', { amount: Math.round(share * caster.plainHit) })];
}

function sayStatus(id: string, seconds: number, caster: Caster): string {
  const status = content().statuses[id];
  const effects = status ? statusEffects(status, caster).join(', ') : '';
  return say('effect-status', { status: say(`status-${id}`), seconds, effects });
}

function sayEffect(effect: Effect, caster: Caster): string | null {
  const ofHealth = (share: number) => ({
    amount: Math.round(share * caster.maxHealth),
    percent: percent(share),
  });
  switch (effect.kind) {
    case 'damage':
      return say('effect-damage', { amount: Math.round(effect.multiplier * caster.plainHit) });
    case 'crush':
      return say('effect-crush', { percent: percent(effect.multiplier * content().ladder.crush_share) });
    case 'knockback':
      return say('effect-knockback', { distance: effect.distance });
    case 'dash':
      return say('effect-dash', { distance: effect.distance });
    case 'rush':
      return effect.through ? say('effect-rush-through') : say('effect-rush');
    case 'status':
      return sayStatus(effect.status, effect.seconds, caster);
    case 'weapon_aura':
      return caster.aura && sayStatus(caster.aura, effect.seconds, caster);
    case 'taunt':
      return say('effect-taunt', { seconds: effect.seconds });
    case 'shield':
      return say('effect-shield', { ...ofHealth(effect.share), seconds: effect.seconds });
    case 'heal':
      return say('effect-heal', ofHealth(effect.share));
    case 'mana':
      return say('effect-mana', { amount: effect.amount });
  }
}

export function skillEffects(skill: Skill, caster: Caster): string[] {
  return [...skill.effects, ...skill.on_self].flatMap((effect) => sayEffect(effect, caster) ?? []);
}

function sayShape(shape: Shape): string {
  if ('circle' in shape) return say('fact-circle', shape.circle);
  if ('cone' in shape)
    return say('fact-cone', { radius: shape.cone.radius, angle: shape.cone.half_angle * 2 });
  if ('line' in shape) return say('fact-line', shape.line);
  return say('fact-ring', shape.ring);
}

/** What a skill costs, and where it lands. */
export function skillFacts({ mana, charge, mobile, cooldown, reach, shape }: Skill): string[] {
  return [
    mana > 0 && say('fact-mana', { amount: mana }),
    charge > 0 && !mobile && say('fact-cast', { seconds: charge }),
    cooldown > 0 && say('fact-cooldown', { seconds: cooldown }),
    reach !== null && say('fact-reach', { distance: reach }),
    shape !== null && sayShape(shape),
  ].filter((fact) => fact !== false);
}
