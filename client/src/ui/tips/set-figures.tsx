// The part of an item's tooltip that tells of its set: which pieces are worn, and what they give together.

import type { HeroSheet } from '../../generated/HeroSheet';
import { content } from '../content';
import { say } from '../text';
import { wornIn } from './comparison';
import { sayModifier } from './figures';

export function SetFigures({ item, sheet }: { item: string; sheet: HeroSheet }) {
  const { sets, items } = content();
  const set = Object.values(sets).find(({ pieces }) => pieces.includes(item));
  if (!set) return null;
  const worn = set.pieces.filter((piece) => {
    const slot = items[piece]?.gear?.slot;
    return slot && wornIn(sheet, slot)?.item === piece;
  });
  return (
    <div class="gear-set">
      <p class="role">
        {say(`set-${set.id}`)} · {say('gear-set-worn', { count: worn.length })}
      </p>
      <ul>
        {set.pieces.map((piece) => (
          <Line key={piece} holds={worn.includes(piece)} words={say(`item-${piece}`)} />
        ))}
      </ul>
      <ul>
        {set.bonuses.map(({ pieces, modifiers }) => (
          <Line
            key={pieces}
            holds={worn.length >= pieces}
            words={say('gear-set-bonus', { pieces, effects: modifiers.flatMap(sayModifier).join(', ') })}
          />
        ))}
      </ul>
    </div>
  );
}

function Line({ holds, words }: { holds: boolean; words: string }) {
  return (
    <li class={holds ? 'good' : 'muted'}>
      {holds ? '✓' : '○'} {words}
    </li>
  );
}
