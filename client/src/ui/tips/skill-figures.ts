// Puts a skill into words, with the numbers that it comes to in one hero's hands.

import type { Aid } from '../../generated/Aid';
import type { Bonus } from '../../generated/Bonus';
import type { Effect } from '../../generated/Effect';
import type { Shape } from '../../generated/Shape';
import type { Skill } from '../../generated/Skill';
import { content } from '../content';
import { say } from '../text';
import { type Caster, percent, statusEffects, tenths } from './figures';

type Bearer = 'enemy' | 'self' | 'friend';

const MINUTE = 60;
/** From this long, a status is told in minutes. */
const LONG_SECONDS = 5 * MINUTE;

function sayStatus(id: string, seconds: number, caster: Caster, bearer: Bearer): string {
  const status = content().statuses[id];
  const effects = status ? statusEffects(status, caster) : [];
  const lasting = { status: say(`status-${id}`), seconds, stacks: status?.stacks ?? 1 };
  const briefly = bearer === 'self' ? say('effect-status-self', lasting) : say('effect-status', lasting);
  const head =
    seconds < LONG_SECONDS
      ? briefly
      : say('effect-status-long', { ...lasting, minutes: tenths(seconds / MINUTE) });
  return effects.length > 0 ? `${head}: ${effects.join(', ')}` : head;
}

function sayDamage(multiplier: number, { pulses, spends }: Skill, caster: Caster): string {
  const amount = Math.round(multiplier * caster.plainHit);
  if (spends) {
    const stacks = content().statuses[spends]?.stacks ?? 1;
    const total = Math.round(multiplier * caster.plainHit * stacks);
    return say('effect-damage-spent', { amount, status: say(`status-${spends}`), stacks, total });
  }
  if (!pulses) return say('effect-damage', { amount });
  const { count, every } = pulses;
  const seconds = tenths((count - 1) * every);
  return say('effect-damage-pulsed', { amount, count, seconds, total: amount * count });
}

/** A friend's health is not known, so what is given to one stays a share. */
function sayEffect(effect: Effect, skill: Skill, caster: Caster, bearer: Bearer): string | null {
  const ofHealth = (share: number) => ({
    amount: Math.round(share * caster.maxHealth),
    percent: percent(share),
  });
  switch (effect.kind) {
    case 'damage':
      return sayDamage(effect.multiplier, skill, caster);
    case 'crush':
      return say('effect-crush', { percent: percent(effect.multiplier * content().ladder.crush_share) });
    case 'knockback':
      if (effect.distance < 0) return say('effect-pull', { distance: -effect.distance });
      return say('effect-knockback', { distance: effect.distance });
    case 'dash':
      if (effect.distance < 0) return say('effect-retreat', { distance: -effect.distance });
      return say('effect-dash', { distance: effect.distance });
    case 'rush':
      return effect.through ? say('effect-rush-through') : say('effect-rush');
    case 'status':
      return sayStatus(effect.status, effect.seconds, caster, bearer);
    case 'weapon_aura':
      return caster.aura && sayStatus(caster.aura, effect.seconds, caster, bearer);
    case 'taunt':
      return say('effect-taunt', { seconds: effect.seconds });
    case 'shield': {
      const shield = { ...ofHealth(effect.share), seconds: effect.seconds };
      return bearer === 'friend' ? say('effect-shield-friend', shield) : say('effect-shield', shield);
    }
    case 'heal': {
      const healing = ofHealth(effect.share);
      return bearer === 'friend' ? say('effect-heal-friend', healing) : say('effect-heal', healing);
    }
    case 'mana':
      return say('effect-mana', { amount: effect.amount });
    case 'toggle':
      return say('effect-toggle', { status: say(`status-${effect.status}`) });
    case 'dispel':
      return say('effect-dispel', { status: say(`status-${effect.status}`) });
    case 'sunder':
      return say('effect-sunder');
    case 'steal':
      return effect.item
        ? say('effect-steal', { item: say(`item-${effect.item}`) })
        : say('effect-steal-gold');
    case 'summon':
      return say('effect-summon', { creature: say(`creature-${effect.creature}`), count: effect.count });
    case 'dismiss':
      return null;
  }
}

function sayBonus(bonus: Bonus): string {
  const more = percent(bonus.times - 1);
  switch (bonus.kind) {
    case 'from_behind':
      return say('bonus-from-behind', { more });
    case 'wounded':
      return say('bonus-wounded', { more, below: percent(bonus.below) });
    case 'afflicted':
      return say('bonus-afflicted', { more, status: say(`status-${bonus.status}`) });
  }
}

function sayAid({ within, neediest }: Aid, gifts: string[]): string {
  const aid = { within, gifts: gifts.join('; ') };
  return neediest ? say('effect-aid-neediest', aid) : say('effect-aid', aid);
}

/** An effect that is listed again, as for several stacks at once, is said once. */
function tallied(lines: string[]): string[] {
  return [...new Set(lines)].map((line) => {
    const count = lines.filter((each) => each === line).length;
    return count > 1 ? `${line} (×${count})` : line;
  });
}

export function skillEffects(skill: Skill, caster: Caster): string[] {
  const lines = (effects: Effect[], bearer: Bearer) =>
    tallied(effects.flatMap((effect) => sayEffect(effect, skill, caster, bearer) ?? []));
  const aid = skill.on_allies;
  return [
    ...lines(skill.effects, 'enemy'),
    ...skill.bonuses.map(sayBonus),
    ...lines(skill.on_self, 'self'),
    ...(aid ? [sayAid(aid, lines(aid.effects, 'friend'))] : []),
  ];
}

export function sayShape(shape: Shape): string {
  if ('circle' in shape) return say('fact-circle', shape.circle);
  if ('cone' in shape)
    return say('fact-cone', { radius: shape.cone.radius, angle: shape.cone.half_angle * 2 });
  if ('line' in shape) return say('fact-line', shape.line);
  return say('fact-ring', shape.ring);
}

export function hastened(cooldown: number, { haste }: Caster): number {
  return cooldown / (1 + haste);
}

/** What a skill costs, and where it lands. */
export function skillFacts(
  { mana, charge, mobile, cooldown, reach, shape }: Skill,
  caster: Caster,
): string[] {
  return [
    mana > 0 && say('fact-mana', { amount: mana }),
    charge > 0 && !mobile && say('fact-cast', { seconds: charge }),
    cooldown > 0 && say('fact-cooldown', { seconds: tenths(hastened(cooldown, caster)) }),
    reach !== null && say('fact-reach', { distance: reach }),
    shape !== null && sayShape(shape),
  ].filter((fact) => fact !== false);
}
