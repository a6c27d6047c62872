// An amount of gold.

import { say, sayNumber } from '../text';
import { GLYPHS, Icon } from './icon';

export const GOLD_EMBLEM = { icon: GLYPHS.gold, colour: '#d09a28' };

export function Gold({ amount }: { amount: number }) {
  return (
    <span class="gold" role="img" aria-label={say('gold-amount', { amount })}>
      <Icon id={GLYPHS.gold} />
      {sayNumber(amount)}
    </span>
  );
}
