// Writes the combat log from what the server says.

import { computed, signal } from '@preact/signals';
import { battle, inArena } from '../../../state/arena/battle';
import { namedKindOf } from '../../../state/arena/veterans';
import { world } from '../../../state/world';
import { content } from '../../content';
import {
  basicAttacksOf,
  type KeptLine,
  type Line,
  lineOfHealing,
  lineOfHit,
  lineOfNews,
  withLine,
} from './lines';

export const logLines = signal<readonly KeptLine[]>([]);

const basics = computed(() => basicAttacksOf(content()));

function write(line: Line | null): void {
  if (line) logLines.value = withLine(logLines.peek(), line);
}

function isOfParty(unit: number): boolean {
  return battle.peek()?.party.some((post) => post.unit === unit) ?? false;
}

export function keepLog(): void {
  inArena.subscribe(() => {
    logLines.value = [];
  });
  world.listen(
    {
      arena_news: (news) => write(lineOfNews(news)),
      levelled_up({ unit, level }) {
        const words = { key: 'arena-log-level', args: { level: String(level) } };
        if (unit === world.welcome?.you) write({ source: 'progress', words, isAlert: true });
      },
      hit: (hit) => write(lineOfHit(hit, namedKindOf(hit.by), basics.peek())),
      healed({ unit, amount }) {
        const who = namedKindOf(unit);
        if (who && amount > 0) write(lineOfHealing(who, amount));
      },
      vitals({ unit, vitals }) {
        if (vitals.health === 0 && isOfParty(unit))
          write({
            source: 'party',
            words: { key: 'arena-log-down', args: {} },
            who: namedKindOf(unit),
            isAlert: true,
          });
      },
      gained({ gold, items }) {
        if (gold > 0)
          write({ source: 'economy', words: { key: 'arena-log-gold', args: { gold: String(gold) } } });
        for (const { item, count } of items) {
          const args = { item_key: `item-${item}`, count: String(count) };
          write({ source: 'economy', words: { key: 'arena-log-item', args } });
        }
      },
    },
    () => inArena.peek(),
  );
}
