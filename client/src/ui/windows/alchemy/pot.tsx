// The picture of the cauldron: a pot on a fire, whose brew takes the colours of its essences.

import type { Dose } from '../../../generated/Dose';
import type { ItemView } from '../../../generated/ItemView';
import { content } from '../../content';
import { isOpen } from '../../parts/doses';
import { ItemTile, tinted } from '../../parts/item-tile';

const BUBBLES = Array.from({ length: 9 }, (_, index) => index);
const DROPS = Array.from({ length: 14 }, (_, index) => index);
const FLAME = 'M0 0C-13 0-15-12-9-21-8-16-5-15-4-17-6-25-1-32 3-36 3-27 13-22 13-11 13-4 8 0 0 0Z';
const FLAMES = [
  { x: 66, size: 0.75 },
  { x: 134, size: 0.8 },
  { x: 83, size: 1 },
  { x: 118, size: 0.95 },
  { x: 100, size: 1.15 },
];

interface PotProps {
  /** The strongest first. */
  doses: readonly Dose[];
  /** With this, it boils over and throws up the bottle. */
  made: ItemView | null;
}

export function Pot({ doses, made }: PotProps) {
  const [main, second = main] = doses
    .filter(({ essence }) => isOpen(essence))
    .map(({ essence }) => content().essences[essence]?.emblem.colour);
  const look = made ? 'pot boiling' : main ? 'pot simmering' : 'pot';
  return (
    <div class={look} style={{ '--brew': main, '--swirl': second }} aria-hidden="true">
      <svg viewBox="0 0 200 132" aria-hidden="true">
        <path class="logs" d="M62 128l74-7M64 120l76 8" />
        <g class="vessel">
          <path class="fittings" d="M57 95l-9 27M143 95l9 27M36 46c-24-4-22 26-4 24M164 46c24-4 22 26 4 24" />
          <path class="belly" d="M42 32C14 62 30 110 100 110s86-48 58-78Z" />
          <path class="firelight" d="M35 80c10 20 33 29 65 29s55-9 65-29c-28 25-102 25-130 0Z" />
          <path class="band" d="M30 60c30 22 110 22 140 0" />
          <path class="shine" d="M44 51q-3 4-4 8M42 79q4 7 11 11" />
          <ellipse class="lip" cx="100" cy="29" rx="67" ry="21" />
          <ellipse class="brew" cx="100" cy="29" rx="57" ry="14.5" />
          <path class="swirl" d="M58 29c4-11 78-12 82 0 2 9-54 12-62 2-3-6 38-8 42-2 1 3-12 4-20 2" />
        </g>
        {FLAMES.map(({ x, size }, index) => (
          <g key={x} transform={`translate(${x} 126) scale(${size})`}>
            <g class="flame" style={{ '--index': index }}>
              <path d={FLAME} />
              <path d={FLAME} transform="scale(0.55)" />
            </g>
          </g>
        ))}
      </svg>
      {BUBBLES.map((index) => (
        <i key={index} class="bubble" style={{ '--index': index, '--across': ((index * 4) % 9) / 8 }} />
      ))}
      {made && (
        <>
          {DROPS.map((index) => (
            <i
              key={index}
              class="drop"
              style={{ '--turn': index / (DROPS.length - 1), '--reach': index % 3 }}
            />
          ))}
          <div class="bottle" style={tinted(made.tier)}>
            <ItemTile item={made} />
          </div>
        </>
      )}
    </div>
  );
}
