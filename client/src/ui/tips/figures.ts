// Puts the data of stats and statuses into words, with the numbers that they come to.

import type { Modifier } from '../../generated/Modifier';
import type { Stat } from '../../generated/Stat';
import type { Status } from '../../generated/Status';
import { say, sayNumber } from '../text';

/** What a skill's numbers depend on. */
export interface Caster {
  plainHit: number;
  maxHealth: number;
  haste: number;
  /** The status that the weapon paints. */
  aura: string | null;
}

const SHARE_STATS: readonly Stat[] = ['critical', 'lifesteal', 'haste'];
/** Below this, a stat shows its tenths: on early gear they are much of the difference. */
const FINE_BELOW = 100;

export const tenths = (value: number) => Math.round(value * 10) / 10;
export const percent = (share: number) => tenths(share * 100);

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

/** A multiplier, as the percentage that it adds or takes away. */
function sayFactor(times: number): string {
  return sign(times - 1) + say('figure-percent', { value: percent(Math.abs(times - 1)) });
}

export function sayModifier({ stat, add, times }: Modifier): string[] {
  const changes = [...(add === 0 ? [] : [sayChange(stat, add)]), ...(times === 1 ? [] : [sayFactor(times)])];
  return changes.map((change) => say('effect-modifier', { change, stat: say(`stat-${stat}`) }));
}

/**
 * What so many stacks of a status do. Without a caster, as for a status that someone else has put on, damage
 * is given as a share.
 */
export function statusEffects(status: Status, caster?: Caster, stacks = 1): string[] {
  const { modifiers, stuns, takes, traits, healing_per_second: healing } = status;
  const lines = modifiers.flatMap(({ stat, add, times }) =>
    sayModifier({ stat, add: add * stacks, times: times ** stacks }),
  );
  const share = status.damage_per_second * stacks;
  if (share > 0 && caster) lines.push(say('effect-drain', { amount: Math.round(share * caster.plainHit) }));
  if (share > 0 && !caster) lines.push(say('effect-drain-share', { percent: percent(share) }));
  if (healing > 0) lines.push(say('effect-mending', { percent: percent(healing) }));
  if (stuns) lines.push(say('effect-stun'));
  if (takes !== 1) lines.push(say('effect-takes', { change: sayFactor(takes) }));
  return [...lines, ...traits.map((trait) => say(`trait-${trait}`))];
}
