// Mind and Luck, which open answers in a conversation.

import type { Renown } from '../../../generated/Renown';
import { content } from '../../content';
import { GLYPHS, Icon } from '../../parts/icon';
import { TipButton } from '../../parts/tooltip';
import { say } from '../../text';
import { percent } from '../../tips/figures';

export const WITS = ['mind', 'luck'] as const;

export function Wits({ renown }: { renown: Renown }) {
  const unseen = percent(content().ladder.society.law.unseen_per_luck);
  return (
    <span class="wits row">
      {WITS.map((wit) => (
        <TipButton key={wit} class={`boon explained ${wit}`} tip={say(`wit-${wit}.about`, { unseen })}>
          <Icon id={GLYPHS[wit]} /> {say(`wit-${wit}`)} <b>{renown[wit]}</b>
        </TipButton>
      ))}
    </span>
  );
}
