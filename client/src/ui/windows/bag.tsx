// The bag: what the player carries, and what can be done with the item that they choose.

import { useRef, useState } from 'preact/hooks';
import type { HeroSheet } from '../../generated/HeroSheet';
import type { ItemView } from '../../generated/ItemView';
import { commands } from '../../state/commands';
import { belongings, experience } from '../../state/game';
import { changeSettings, settings } from '../../state/settings';
import { content } from '../content';
import { Confirmation } from '../parts/confirmation';
import { Gold } from '../parts/gold';
import { ItemTile, sayStack, tinted } from '../parts/item-tile';
import { TipButton } from '../parts/tooltip';
import { Window } from '../parts/window';
import { say } from '../text';
import { hindrance, isUpgrade } from '../tips/comparison';
import { ItemCard } from '../tips/item-card';

const COLUMNS = 6;
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS };

/** The chief thing that can be done with an item. */
function purposeOf({ item, key }: ItemView) {
  const { gear, potion } = content().items[item] ?? {};
  if (gear)
    return {
      verb: say('bag-equip'),
      hint: say('bag-equip.hint'),
      run: () => commands.ask({ equip: { item: key } }),
    };
  if (potion) return { verb: say('bag-drink'), hint: say('bag-drink.hint'), run: () => commands.drink(item) };
  return undefined;
}

export function BagWindow() {
  const [chosenKey, choose] = useState<number | null>(null);
  const grid = useRef<HTMLDivElement>(null);
  if (!belongings.value) return null;
  const { bag, gold, field } = belongings.value;
  const slots = content().ladder.heroes.bag_slots;
  const chosen = bag.find(({ key }) => key === chosenKey);

  const move = (event: KeyboardEvent) => {
    const buttons = [...(grid.current?.querySelectorAll('button') ?? [])];
    const step = STEPS[event.key];
    if (!step || !(event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    buttons[buttons.indexOf(event.target) + step]?.focus();
  };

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
      <div class="bag scrolling" ref={grid} onKeyDownCapture={move} style={{ '--columns': COLUMNS }}>
        {bag.map((item) => (
          <BagSlot
            key={item.key}
            item={item}
            sheet={field}
            chosen={item === chosen}
            onChoose={() => choose(item.key)}
          />
        ))}
        {Array.from({ length: slots - bag.length }, (_, index) => (
          <span key={`empty-${index}`} class="slot" />
        ))}
      </div>
      <div class="chosen row well">
        {chosen ? (
          <Choices key={chosen.key} item={chosen} />
        ) : (
          <>
            <span class="grow muted">{bag.length > 0 ? say('bag-choose') : say('bag-empty')}</span>
            <span class={bag.length < slots ? '' : 'bad'}>{`${bag.length} / ${slots}`}</span>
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
      <span class="grow">{say(`item-${item.item}`)}</span>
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
