// What the smith has just made, rising from the anvil in a shower of sparks.

import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Belongings } from '../../../generated/Belongings';
import type { ItemView } from '../../../generated/ItemView';
import { commands } from '../../../state/commands';
import { clearAnvil } from '../../../state/forging';
import { content } from '../../content';
import { GLYPHS, Icon } from '../../parts/icon';
import { ItemTile, sayStack, tinted } from '../../parts/item-tile';
import { say } from '../../text';
import { wearerOf, wornIn } from '../../tips/comparison';
import { GearStats } from '../../tips/item-card';

const SPARKS = Array.from({ length: 18 }, (_, index) => index);

/** The smith's opinion of a roll. */
function sayVerdict(roll: number): string {
  const spread = content().ladder.heroes.gear_roll;
  if (roll > 100 + spread) return say('forge-verdict-masterwork');
  if (roll > 100 + spread / 3) return say('forge-verdict-fine');
  return roll >= 100 - spread / 3 ? say('forge-verdict-sound') : say('forge-verdict-rough');
}

export function Unveiling({ made, owned }: { made: ItemView; owned: Belongings }) {
  const done = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => done.current?.focus(), []);
  const gear = content().items[made.item]?.gear;
  const wearer = wearerOf(made, owned);
  const inBag = owned.bag.findLast(
    ({ item, level, roll }) => item === made.item && level === made.level && roll === made.roll,
  );
  const equip = ({ key }: ItemView) => {
    commands.ask({ equip: { item: key } });
    clearAnvil();
  };
  return (
    <section class="unveiling" style={tinted(made.tier)} aria-label={say('forge-done')}>
      <div class="anvil">
        {SPARKS.map((index) => (
          <i key={index} style={{ '--turn': index / (SPARKS.length - 1), '--reach': index % 3 }} />
        ))}
        <ItemTile item={made} />
        <Icon id={GLYPHS.forge} />
      </div>
      <div class="stack tidings" role="status">
        <h3>{sayStack(made)}</h3>
        <p class="flavour">{gear ? sayVerdict(made.roll) : say('forge-done')}</p>
        {gear && (
          <div class="well">
            <GearStats item={made} against={wornIn(wearer, gear.slot)} />
          </div>
        )}
      </div>
      <div class="row">
        {gear && inBag && wearer === owned.field && (
          <button type="button" class="button primary" onClick={() => equip(inBag)}>
            {say('bag-equip')}
          </button>
        )}
        <button type="button" class="button" ref={done} onClick={clearAnvil}>
          {say('forge-continue')}
        </button>
      </div>
    </section>
  );
}
