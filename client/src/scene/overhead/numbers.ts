// How the number of a blow is shown: how large, in what colour, and whether it joins a running sum.

import type { Hit } from '../../generated/Hit';
import type { Pack } from '../../generated/Pack';
import type { FloaterStyle, Floating } from './floaters';

/** The colour that a skill's visual gives its name and its numbers, if any. */
export function colourOf(skill: string, pack: Pack): string | null | undefined {
  const visual = pack.skills[skill]?.visual;
  return visual && pack.visuals[visual]?.colour;
}

function styleOf({ unit, by, cause, critical }: Hit, you: number | undefined): FloaterStyle {
  if (unit === you) return 'taken';
  if (by !== you || 'status' in cause) return 'minor';
  return critical ? 'critical' : 'dealt';
}

/** The pulses or strokes of one skill add up, as do a horde's bites and all that is none of the player's doing. */
export function numberOf(hit: Hit, pack: Pack, you: number | undefined, isOfHorde = false): Floating {
  const { unit, cause, amount } = hit;
  const style = styleOf(hit, you);
  const text = String(amount);
  if (style === 'taken' && isOfHorde) return { style, text, tally: { kind: style, amount } };
  if (style === 'minor') return { style, text, tally: { kind: String(unit), amount } };
  if (style !== 'dealt' || !('skill' in cause)) return { style, text };
  const skill = pack.skills[cause.skill];
  const tally = skill?.pulses || skill?.spends ? { kind: `${unit} ${cause.skill}`, amount } : undefined;
  return { style, text, tally, colour: colourOf(cause.skill, pack) };
}
