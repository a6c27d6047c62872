// The bag: what the player carries, and what can be done with the item that they choose.

import { useState } from 'preact/hooks';
import type { HeroSheet } from '../../generated/HeroSheet';
import type { ItemView } from '../../generated/ItemView';
import { addIngredient } from '../../state/brewing';
import { commands } from '../../state/commands';
import { belongings, experience } from '../../state/game';
import { isIngredient } from '../../state/pouch';
import { changeSettings, settings } from '../../state/settings';
import { openWindow } from '../../state/windows';
import { content } from '../content';
import { Confirmation } from '../parts/confirmation';
import { Doses, isDormant } from '../parts/doses';
import { Gold } from '../parts/gold';
import { moveInGrid } from '../parts/grid-keys';
import { ItemTile, sayItem, sayStack, tinted } from '../parts/item-tile';
import { Tabs } from '../parts/tabs';
import { TipButton } from '../parts/tooltip';
import { Window } from '../parts/window';
import { say, sayIfAny } from '../text';
import { hindrance, isUpgrade } from '../tips/comparison';
import { ItemCard } from '../tips/item-card';

/** The chief thing that can be done with an item. */
function purposeOf(stack: ItemView) {
  const { item, key, essences } = stack;
  const { gear, potion } = content().items[item] ?? {};
  if (gear)
    return {
      verb: say('bag-equip'),
      hint: say('bag-equip.hint'),
      run: () => commands.ask({ equip: { item: key } }),
    };
  if (potion) {
    const verb = sayIfAny(`item-${item}.use`);
    const hint = verb ? say('bag-use-hint') : say('bag-drink.hint');
    return { verb: verb ?? say('bag-drink'), hint, run: () => commands.drink(item) };
  }
  if (isDormant(essences)) return undefined;
  const run = () => {
    addIngredient(stack);
    openWindow('alchemy');
  };
  return { verb: say('bag-brew'), hint: say('bag-brew.hint'), run };
}

export function BagWindow() {
  const [chosenKey, choose] = useState<number | null>(null);
  if (!belongings.value) return null;
  const { bag, gold, field } = belongings.value;
  const slots = content().ladder.heroes.bag_slots;
  const chosen = bag.find(({ key }) => key === chosenKey);

  const pouch = bag.filter(isIngredient);
  const slotted = bag.filter((item) => !isIngredient(item));
  const grid = (items: ItemView[]) => (
    <div class="bag" onKeyDownCapture={moveInGrid}>
      {items.map((item) => (
        <BagSlot
          key={item.key}
          item={item}
          sheet={field}
          chosen={item === chosen}
          onChoose={() => choose(item.key)}
        />
      ))}
      {Array.from({ length: slots - items.length }, (_, index) => (
        <span key={`empty-${index}`} class="slot" />
      ))}
    </div>
  );

  return (
    <Window name="bag" aside={<Gold amount={gold} />}>
      <div class="row">
        <button type="button" class="button" onClick={() => commands.ask('sort_bag')}>
          {say('bag-sort')}
        </button>
        <button type="button" class="button" onClick={() => commands.ask({ loot: { pile: null } })}>
          {say('bag-loot-all')}
        </button>
        <label class="row auto-loot">
          <input
            type="checkbox"
            checked={settings.value.autoLoot}
            onChange={(event) => changeSettings({ autoLoot: event.currentTarget.checked })}
          />
          {say('bag-auto-loot')}
        </label>
      </div>
      <Tabs
        pages={[
          { title: say('window-bag'), body: grid(slotted) },
          { title: say('pouch-title.counted', { count: pouch.length }), body: grid(pouch) },
        ]}
      />
      <div class="chosen row well">
        {chosen ? (
          <Choices key={chosen.key} item={chosen} />
        ) : (
          <>
            <span class="grow muted">{bag.length > 0 ? say('bag-choose') : say('bag-empty')}</span>
            <span class={slotted.length < slots ? '' : 'bad'}>
              {say('bag-slots', { used: slotted.length, slots })}
            </span>
          </>
        )}
      </div>
    </Window>
  );
}

interface BagSlotProps {
  item: ItemView;
  sheet: HeroSheet;
  chosen: boolean;
  onChoose: () => void;
}

function BagSlot({ item, sheet, chosen, onChoose }: BagSlotProps) {
  const level = experience.value?.level ?? 1;
  const purpose = purposeOf(item);
  const applyAtOnce = (event: MouseEvent) => {
    event.preventDefault();
    purpose?.run();
  };
  return (
    <TipButton
      class={hindrance(item, sheet, level) ? 'slot unfit' : 'slot'}
      style={tinted(item.tier)}
      aria-label={sayStack(item)}
      aria-pressed={chosen}
      tip={<ItemCard item={item} hint={purpose?.hint} />}
      onClick={onChoose}
      onDblClick={applyAtOnce}
      onContextMenu={applyAtOnce}
    >
      <ItemTile item={item} />
      <Doses doses={item.essences} />
      {isUpgrade(item, sheet, level) && <i class="upgrade" />}
    </TipButton>
  );
}

function Choices({ item }: { item: ItemView }) {
  const [doubting, setDoubting] = useState(false);
  const purpose = purposeOf(item);
  if (doubting) {
    return (
      <Confirmation
        question={say('bag-discard-question', { item: sayStack(item) })}
        action={say('bag-discard')}
        onConfirm={() => commands.ask({ discard: { item: item.key } })}
        onCancel={() => setDoubting(false)}
      />
    );
  }
  return (
    <>
      <span class="grow">{sayItem(item)}</span>
      {purpose && (
        <button type="button" class="button primary" onClick={purpose.run}>
          {purpose.verb}
        </button>
      )}
      <button type="button" class="button" onClick={() => setDoubting(true)}>
        {say('bag-discard')}
      </button>
    </>
  );
}
