// A piece that is yet to be forged: the range of each stat, and how its middle compares with what is worn.

import type { HeroSheet } from '../../../generated/HeroSheet';
import type { ItemView } from '../../../generated/ItemView';
import { content } from '../../content';
import { ItemTile, sayItem, tinted } from '../../parts/item-tile';
import { say, sayIfAny } from '../../text';
import { compare, wornIn } from '../../tips/comparison';
import { sayStat } from '../../tips/figures';
import { Change, GearTraits, OwnAttack } from '../../tips/item-card';
import { Meetings } from '../../tips/meetings';
import { rerolled } from './costing';

interface PreviewProps {
  piece: ItemView;
  wearer: HeroSheet;
  range: [number, number];
}

export function Preview({ piece, wearer, range: [lowest, highest] }: PreviewProps) {
  const gear = content().items[piece.item]?.gear;
  if (!gear) return null;
  const worn = wornIn(wearer, gear.slot);
  const middle = (lowest + highest) / 2;
  return (
    <section class="preview well" style={tinted(piece.tier)} aria-label={say('forge-preview')}>
      <header class="row">
        <ItemTile item={piece} />
        <div class="grow">
          <h3>{say(`item-${piece.item}`)}</h3>
          <GearTraits item={piece} gear={gear} wearer={wearer.class} />
        </div>
      </header>
      <dl class="figure-list">
        {compare(rerolled(piece, middle), worn).map(({ stat, value, change }) => {
          const ends = [lowest, highest].map((roll) => sayStat(stat, (value * roll) / middle));
          return (
            <div key={stat}>
              <dt>{say(`stat-${stat}`)}</dt>
              <dd>{[...new Set(ends)].join(' – ')}</dd>
              <Change stat={stat} change={change} />
            </div>
          );
        })}
      </dl>
      <p class="hint">
        {worn
          ? say('forge-against', { item: sayItem(worn), level: worn.level })
          : say('forge-against-nothing')}
      </p>
      <OwnAttack gear={gear} />
      <Meetings aura={gear.aura} />
      <p class="flavour">{sayIfAny(`item-${piece.item}.about`)}</p>
    </section>
  );
}
