// Picks a present from the bag for a townsperson.

import { useState } from 'preact/hooks';
import type { ItemView } from '../../generated/ItemView';
import { commands } from '../../state/commands';
import { closeCounter } from '../../state/conversation';
import { belongings, type Visit } from '../../state/game';
import { moveInGrid } from '../parts/grid-keys';
import { GLYPHS, Icon } from '../parts/icon';
import { ItemTile, sayItem, sayStack, tinted } from '../parts/item-tile';
import { TipButton } from '../parts/tooltip';
import { Window } from '../parts/window';
import { say } from '../text';
import { ItemCard } from '../tips/item-card';

export function GiftWindow({ visit: { unit, npc } }: { visit: Visit }) {
  const [chosenKey, choose] = useState<number | null>(null);
  const { bag = [], renown } = belongings.value ?? {};
  const likes = renown?.people.find((person) => person.npc === npc)?.likes ?? [];
  const isLiked = ({ item }: ItemView) => likes.includes(item);
  const presents = bag.toSorted((a, b) => Number(isLiked(b)) - Number(isLiked(a)));
  const chosen = bag.find(({ key }) => key === chosenKey);
  const give = (item: number) => {
    commands.ask({ give: { unit, item } });
    closeCounter();
  };
  return (
    <Window name="gift" title={say('gift-for', { name: say(`npc-${npc}`) })}>
      <p class="muted">
        {likes.length > 0
          ? say('gift-likes', { items: likes.map((item) => say(`item-${item}`)).join(', ') })
          : say('gift-about')}
      </p>
      <div class="bag scrolling" onKeyDownCapture={moveInGrid}>
        {presents.map((item) => (
          <TipButton
            key={item.key}
            class="slot"
            style={tinted(item.tier)}
            aria-label={sayStack(item)}
            aria-pressed={item === chosen}
            tip={<ItemCard item={item} />}
            onClick={() => choose(item.key)}
          >
            <ItemTile item={item} />
            {isLiked(item) && (
              <span class="liked">
                <Icon id={GLYPHS.affinity} />
              </span>
            )}
          </TipButton>
        ))}
      </div>
      <div class="chosen row well">
        <span class={chosen ? 'grow' : 'grow muted'}>
          {chosen ? sayItem(chosen) : bag.length > 0 ? say('gift-choose') : say('bag-empty')}
        </span>
        {chosen && (
          <button type="button" class="button primary" onClick={() => give(chosen.key)}>
            {say('gift-give')}
          </button>
        )}
      </div>
    </Window>
  );
}
