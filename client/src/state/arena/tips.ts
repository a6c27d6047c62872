// The Arena's one queue of tips, and the answers that it gives to what cannot be done yet.

import { refusals } from '../feeds';
import { battle } from './battle';
import { remember, remembered } from './memory';
import { type Tip, TipQueue } from './tip-queue';

export const tips = new TipQueue({ read: remembered, write: remember });

/** The attributes that let tips point to a control, and make it glow. */
export function tipTarget(name: string) {
  return { 'data-target': name, 'data-glowing': tips.glowing.value.includes(name) || undefined };
}

/** Says why something cannot be done. Once the tip is silenced, a plain refusal still does. */
export function answerWith(tip: Tip): void {
  if (!tips.raise({ ...tip, answers: true })) refusals.post(tip.words);
}

/** With the pause already on, a click on it would undo it, so it does not glow. */
export function pointToPause(): void {
  const words = { key: 'arena-tip-wait', args: {} };
  if (battle.value?.paused) answerWith({ id: 'wait', target: 'pause', words, isLocked: true });
  else answerWith({ id: 'pause', target: 'pause', words: { key: 'arena-tip-pause', args: {} } });
}

export function pointToPremium(): void {
  answerWith({ id: 'premium', target: 'tab-premium', words: { key: 'arena-tip-premium', args: {} } });
}
