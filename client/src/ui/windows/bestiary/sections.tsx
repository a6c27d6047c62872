// The parts that the field guide's pages share: a heading, figures and moves.

import type { ComponentChildren } from 'preact';
import type { Boss } from '../../../generated/Boss';
import type { Creature } from '../../../generated/Creature';
import type { Skill } from '../../../generated/Skill';
import { beastEmblem } from '../../beast-emblem';
import { say, sayNumber } from '../../text';
import { sayShape } from '../../tips/skill-figures';
import { Diagram } from './diagram';
import type { Range } from './lore';
import { Portrait } from './portrait';

export function sayRange([lowest, highest]: Range): string {
  return lowest === highest ? sayNumber(lowest) : `${sayNumber(lowest)}–${sayNumber(highest)}`;
}

interface HeadingProps {
  beast: Boss | Creature;
  title: string;
  subtitle: string;
  unknown?: boolean;
  children: ComponentChildren;
}

export function Heading({ beast, title, subtitle, unknown, children }: HeadingProps) {
  return (
    <header class="row" style={{ '--colour': unknown ? 'var(--panel-light)' : beastEmblem(beast).colour }}>
      <Portrait body={beast.body} size="large" unknown={unknown} />
      <div class="grow stack">
        <hgroup>
          <h3>{title}</h3>
          <p class="role">{subtitle}</p>
        </hgroup>
        {children}
      </div>
    </header>
  );
}

export function Figures({ figures }: { figures: [name: string, value: string][] }) {
  return (
    <dl class="vitals">
      {figures.map(([label, value]) => (
        <div key={label} class="well">
          <dt class="muted">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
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
