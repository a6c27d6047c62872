// The parts that the bestiary's pages share: a heading, figures, moves and loot.

import type { ComponentChildren } from 'preact';
import type { Boss } from '../../../generated/Boss';
import type { Creature } from '../../../generated/Creature';
import type { Emblem } from '../../../generated/Emblem';
import type { Skill } from '../../../generated/Skill';
import { beastEmblem } from '../../beast-emblem';
import { content } from '../../content';
import { GOLD_EMBLEM } from '../../parts/gold';
import { GLYPHS, Tile } from '../../parts/icon';
import { tinted } from '../../parts/item-tile';
import { say, sayIfAny, sayNumber } from '../../text';
import { percent } from '../../tips/figures';
import { sayShape } from '../../tips/skill-figures';
import { Diagram } from './diagram';
import { type Range, spoilsOf } from './lore';
import { Portrait } from './portrait';

const GEAR_EMBLEM: Emblem = { icon: GLYPHS.weapon, colour: '#6b7488' };

export function sayRange([lowest, highest]: Range): string {
  return lowest === highest ? sayNumber(lowest) : `${sayNumber(lowest)}–${sayNumber(highest)}`;
}

interface HeadingProps {
  /** The key of the beast's name. */
  name: string;
  beast: Boss | Creature;
  subtitle: string;
  figures: [name: string, value: string][];
}

export function Heading({ name, beast, subtitle, figures }: HeadingProps) {
  return (
    <>
      <header class="row" style={{ '--colour': beastEmblem(beast).colour }}>
        <Portrait body={beast.body} />
        <div class="grow">
          <h3>{say(name)}</h3>
          <p class="role">{subtitle}</p>
          <p class="flavour">{sayIfAny(`${name}.about`)}</p>
        </div>
      </header>
      <dl class="vitals">
        {figures.map(([label, value]) => (
          <div key={label} class="well">
            <dt class="muted">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function Moves({
  moves,
  figuresOf,
}: {
  moves: Skill[];
  figuresOf: (move: Skill) => ComponentChildren;
}) {
  if (moves.length === 0) return null;
  return (
    <>
      <h3 class="ruled">{say('bestiary-moves')}</h3>
      <ul class="entries columns">
        {moves.map((move) => (
          <li key={move.id} class="entry move row well">
            {move.shape && <Diagram shape={move.shape} aim={move.aim} />}
            <div class="grow">
              <h3>{say(`skill-${move.id}`)}</h3>
              <p class="muted">{move.shape && sayShape(move.shape)}</p>
              {figuresOf(move)}
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}

export function LootList({ tables, levels }: { tables: string[]; levels: Range }) {
  const { gold, drops, gear } = spoilsOf(content(), tables, levels);
  if (tables.length === 0) return null;
  return (
    <>
      <h3 class="ruled">{say('bestiary-loot')}</h3>
      <ul class="entries columns spoils">
        {gold && <Spoil emblem={GOLD_EMBLEM} name={say('bestiary-gold')} count={gold} chance={1} />}
        {drops.map(({ item, count, chance }) => {
          const { emblem, tier } = content().items[item] ?? {};
          const style = tier ? tinted(tier) : {};
          return (
            <Spoil
              key={item}
              emblem={emblem}
              name={say(`item-${item}`)}
              count={count}
              chance={chance}
              style={style}
            />
          );
        })}
        {gear > 0 && <Spoil emblem={GEAR_EMBLEM} name={say('bestiary-gear')} count={[1, 1]} chance={gear} />}
      </ul>
    </>
  );
}

interface SpoilProps {
  emblem: Emblem | undefined;
  name: string;
  count: Range;
  chance: number;
  style?: Record<string, string>;
}

function Spoil({ emblem, name, count, chance, style }: SpoilProps) {
  return (
    <li class="row" style={style}>
      <Tile emblem={emblem} />
      <span class="grow">
        {name} {count[1] > 1 && <span class="muted">×{sayRange(count)}</span>}
      </span>
      <span>{say('figure-percent', { value: percent(chance) })}</span>
    </li>
  );
}
