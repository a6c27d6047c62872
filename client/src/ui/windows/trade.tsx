// The trade window: what each player gives, the bag to offer from, and the handshake.

import type { ItemView } from '../../generated/ItemView';
import type { Trade } from '../../generated/Trade';
import { belongings } from '../../state/game';
import { barter, mayAccept, offered, partnerChanges, trade, wasReset } from '../../state/trade';
import { Gold } from '../parts/gold';
import { moveInGrid } from '../parts/grid-keys';
import { GLYPHS, Icon } from '../parts/icon';
import { ItemTile, sayItem, sayStack, tinted } from '../parts/item-tile';
import { TipButton } from '../parts/tooltip';
import { Window } from '../parts/window';
import { say } from '../text';
import { ItemCard } from '../tips/item-card';
import { Amount } from '../trade/amount';
import { Side } from '../trade/side';

function sayState({ name, mine, theirs }: Trade): string {
  if (mine.accepted) return say('barter-state.waiting', { name });
  if (theirs.accepted) return say('barter-state.your-turn', { name });
  return wasReset.value ? say('barter-state.reset') : say('barter-state');
}

export function TradeWindow() {
  if (!trade.value || !belongings.value) return null;
  const { name, mine, theirs } = trade.value;
  const { bag, gold } = belongings.value;
  const stackOf = (key: number) => bag.find((stack) => stack.key === key);
  const lots = offered.value.items.flatMap(({ item, count }) => {
    const stack = stackOf(item);
    return stack ? [{ ...stack, count }] : [];
  });
  return (
    <Window name="trade" title={say('barter-with', { name })} aside={<Gold amount={gold} />}>
      <div class="trade-sides">
        <Side
          title={say('barter-mine')}
          items={lots}
          accepted={mine.accepted}
          controls={(lot) => <LotControls stack={stackOf(lot.key) ?? lot} count={lot.count} />}
        >
          <span class="grow muted">{say('barter-gold')}</span>
          <Amount
            label={say('barter-gold')}
            value={offered.value.gold}
            least={0}
            most={gold}
            onChange={barter.offerGold}
          />
        </Side>
        <Side
          title={say('barter-theirs', { name })}
          items={theirs.items}
          accepted={theirs.accepted}
          changed={partnerChanges.entries.value.length > 0}
        >
          <span class="grow muted">{say('barter-gold')}</span>
          <Gold amount={theirs.gold} />
        </Side>
      </div>
      <section class="trade-bag scrolling" aria-label={say('window-bag')} onKeyDownCapture={moveInGrid}>
        {bag.map((stack) => (
          <Offerable key={stack.key} stack={stack} isOffered={lots.some(({ key }) => key === stack.key)} />
        ))}
      </section>
      <footer class="row">
        <p class={wasReset.value ? 'grow bad' : 'grow muted'} role="status">
          {sayState(trade.value)}
        </p>
        <button type="button" class="button" onClick={barter.cancel}>
          {say('window-cancel')}
        </button>
        <button type="button" class="button primary" aria-disabled={!mayAccept.value} onClick={barter.accept}>
          <Icon id={GLYPHS.trade} /> {say('barter-accept')}
        </button>
      </footer>
    </Window>
  );
}

function LotControls({ stack, count }: { stack: ItemView; count: number }) {
  const item = sayItem(stack);
  return (
    <>
      {stack.count > 1 && (
        <Amount
          label={say('barter-count', { item })}
          value={count}
          least={1}
          most={stack.count}
          onChange={(wanted) => barter.offerStack(stack, wanted)}
        />
      )}
      <button
        type="button"
        class="button square"
        aria-label={say('barter-withdraw', { item })}
        onClick={() => barter.offerStack(stack, 0)}
      >
        ×
      </button>
    </>
  );
}

function Offerable({ stack, isOffered }: { stack: ItemView; isOffered: boolean }) {
  const hint = stack.bound || isOffered ? undefined : say('barter-offer-hint');
  return (
    <TipButton
      class={stack.bound ? 'slot bound' : 'slot'}
      style={tinted(stack.tier)}
      aria-label={stack.bound ? say('barter-bound.name', { item: sayStack(stack) }) : sayStack(stack)}
      aria-pressed={isOffered}
      tip={<ItemCard item={stack} hint={hint} />}
      onClick={() => barter.offerStack(stack, isOffered ? 0 : stack.count)}
    >
      <ItemTile item={stack} />
      {stack.bound && <Icon id={GLYPHS.locked} />}
    </TipButton>
  );
}
