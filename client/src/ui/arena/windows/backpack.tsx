// The backpack: all that the player carries, the pouch's ingredients last.

import { useState } from 'preact/hooks';
import type { ItemView } from '../../../generated/ItemView';
import { isOpen } from '../../../state/arena/battle';
import { explainLock } from '../../../state/arena/tabs';
import { commands } from '../../../state/commands';
import { isIngredient } from '../../../state/pouch';
import { content } from '../../content';
import { ItemChoices, type Purpose, toDrink, toEquip } from '../../parts/item-choices';
import { ItemGrid } from '../../parts/item-grid';
import { say } from '../../text';
import { equip, load, loadout } from './equipment/loadout';
import { quiverOf, takes } from './equipment/quiver';
import './windows.css';

function purposeOf(stack: ItemView): Purpose | undefined {
  const { gear, potion } = content().items[stack.item] ?? {};
  if (gear)
    return toEquip(() => (isOpen('equipment') ? equip(stack) : explainLock('equipment', 'tab-equipment')));
  if (potion) return toDrink(stack.item);
  if (!loadout.value || !takes(quiverOf(content(), loadout.value.sheet), stack.item)) return undefined;
  return { verb: say('loadout-load'), hint: say('loadout-load.hint'), run: () => load(stack.item) };
}

/** How full the bag is. Ingredients take no slot. */
export function SlotCount({ items, slots }: { items: readonly ItemView[]; slots: number }) {
  const used = items.filter((item) => !isIngredient(item)).length;
  return (
    <span
      class={used < slots ? 'slot-count muted' : 'slot-count bad'}
      role="img"
      aria-label={say('backpack-slots', { used, slots })}
    >
      {used}/{slots}
    </span>
  );
}

export function BackpackRoom() {
  return <SlotCount items={loadout.value?.bag ?? []} slots={content().ladder.heroes.bag_slots} />;
}

export function Backpack() {
  const [chosenKey, choose] = useState<number | null>(null);
  if (!loadout.value) return null;
  const { bag, sheet } = loadout.value;
  const pouch = bag.filter(isIngredient);
  const chosen = bag.find(({ key }) => key === chosenKey);
  return (
    <div class="arena-sheet backpack">
      <div class="scrolling">
        <ItemGrid
          items={[...bag.filter((item) => !isIngredient(item)), ...pouch]}
          slots={content().ladder.heroes.bag_slots + pouch.length}
          sheet={sheet}
          isChosen={(item) => item === chosen}
          onChoose={({ key }) => choose(key === chosenKey ? null : key)}
          purposeOf={purposeOf}
        />
      </div>
      <div class="chosen row">
        {chosen ? (
          <ItemChoices key={chosen.key} item={chosen} purpose={purposeOf(chosen)} />
        ) : (
          <>
            <button type="button" class="button grow" onClick={() => commands.ask('sort_bag')}>
              {say('bag-sort')}
            </button>
            <button type="button" class="button grow" onClick={() => commands.ask({ loot: { pile: null } })}>
              {say('bag-loot-all')}
            </button>
          </>
        )}
      </div>
    </div>
  );
}
