// What a beast yields. An item that the player has never found shows only as an outline.

import type { Emblem } from '../../../generated/Emblem';
import { content } from '../../content';
import { GOLD_EMBLEM } from '../../parts/gold';
import { GLYPHS, Tile } from '../../parts/icon';
import { tinted } from '../../parts/item-tile';
import { say } from '../../text';
import { percent } from '../../tips/figures';
import { type Drop, type Range, spoilsOf } from './lore';
import { sayRange } from './sections';

const GEAR_EMBLEM: Emblem = { icon: GLYPHS.weapon, colour: '#6b7488' };
const AFFIXED_EMBLEM: Emblem = { icon: GLYPHS.weapon, colour: '#8a54c8' };

interface LootListProps {
  title: string;
  tables: string[];
  levels: Range;
  /** Without it, every item is named. */
  found?: string[];
}

export function LootList({ title, tables, levels, found }: LootListProps) {
  const { gold, drops, gear, affixed } = spoilsOf(content(), tables, levels);
  if (tables.length === 0) return null;
  return (
    <>
      <h3 class="ruled">{title}</h3>
      <ul class="entries columns spoils" aria-label={title}>
        {gold && <Spoil emblem={GOLD_EMBLEM} name={say('bestiary-gold')} count={gold} chance={1} />}
        {drops.map((drop) => (
          <ItemSpoil key={drop} drop={drop} known={found?.includes(drop.item) ?? true} />
        ))}
        {gear > 0 && <Spoil emblem={GEAR_EMBLEM} name={say('bestiary-gear')} chance={gear} />}
        {affixed > 0 && <Spoil emblem={AFFIXED_EMBLEM} name={say('bestiary-affixed')} chance={affixed} />}
      </ul>
    </>
  );
}

function ItemSpoil({ drop: { item, count, chance }, known }: { drop: Drop; known: boolean }) {
  const { emblem, tier } = content().items[item] ?? {};
  if (!known) return <Spoil emblem={emblem} name={say('bestiary-unfound')} chance={chance} unknown />;
  const style = tier ? tinted(tier) : {};
  return <Spoil emblem={emblem} name={say(`item-${item}`)} count={count} chance={chance} style={style} />;
}

interface SpoilProps {
  emblem: Emblem | undefined;
  name: string;
  chance: number;
  count?: Range;
  unknown?: boolean;
  style?: Record<string, string>;
}

function Spoil({ emblem, name, count = [1, 1], chance, unknown, style }: SpoilProps) {
  return (
    <li class={unknown ? 'row unknown' : 'row'} style={style}>
      <Tile emblem={emblem} />
      <span class="grow">
        {name} {count[1] > 1 && <span class="muted">×{sayRange(count)}</span>}
      </span>
      <span>{say('figure-percent', { value: percent(chance) })}</span>
    </li>
  );
}
