// What an ingredient carries, and what it would if it were come by at another time.

import type { Item } from '../../generated/Item';
import type { ItemView } from '../../generated/ItemView';
import { Doses, isDormant } from '../parts/doses';
import { GLYPHS, Icon } from '../parts/icon';
import { say } from '../text';

export function IngredientFigures({ item, entry }: { item: ItemView; entry: Item }) {
  const otherMarks = entry.marks.filter(({ mark }) => mark !== item.mark);
  return (
    <>
      <Doses doses={item.essences} named />
      {isDormant(item.essences) && <p class="muted">{say('alchemy-dormant.about')}</p>}
      {item.mark && <p class="muted">{say(`mark-${item.mark}.found`)}</p>}
      {entry.marks.length > 0 && (
        <ul class="origins">
          {item.mark && (
            <li class="row">
              <span class="grow muted">{say('alchemy-unmarked')}</span>
              <Doses doses={entry.essences} />
            </li>
          )}
          {otherMarks.map(({ mark, essences }) => (
            <li key={mark} class="row">
              <Icon id={GLYPHS[mark]} />
              <span class="grow muted">{say(`mark-${mark}.when`)}</span>
              <Doses doses={essences} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
