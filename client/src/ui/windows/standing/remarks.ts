// Puts a deed, and what it changed, into words.

import type { Remark } from '../../../generated/Remark';
import { say } from '../../text';

export interface Consequence {
  amount: number;
  /** With whom, or of what. */
  what: string;
}

export function sayDeed({ reason, subject, npc }: Remark): string {
  const name = npc ? say(`npc-${npc}`) : say('standing-someone');
  return say(`reason-${reason}`, { name, subject: subject ? say(subject) : '' });
}

export function consequencesOf({ npc, town, affinity, reputation, karma }: Remark): Consequence[] {
  return [
    ...(npc ? [{ amount: affinity, what: say(`npc-${npc}`) }] : []),
    ...(town ? [{ amount: reputation, what: say(`place-${town}`) }] : []),
    { amount: karma, what: say('standing-karma') },
  ].filter(({ amount }) => amount !== 0);
}

export function sayConsequence({ amount, what }: Consequence): string {
  return amount > 0 ? say('reward-gain', { amount, what }) : say('reward-loss', { amount: -amount, what });
}
