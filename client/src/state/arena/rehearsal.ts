// Speaks for the server in tests of the Arena, and notes what is asked of it.

import type { ArenaRequest } from '../../generated/ArenaRequest';
import type { Battle } from '../../generated/Battle';
import type { Belongings } from '../../generated/Belongings';
import type { Campaign } from '../../generated/Campaign';
import type { Intent } from '../../generated/Intent';
import type { Pack } from '../../generated/Pack';
import type { Update } from '../../generated/Update';
import { applyFrame, forgetGame } from '../mirror';
import { pack } from '../session';
import { outbox } from '../world';

export const sent: Intent[] = [];

export function asked(arena: ArenaRequest): Intent {
  return { ask: { arena } };
}

export function hear(update: Update): void {
  applyFrame({ tick: 1, updates: [update] });
}

export function arrive(): void {
  hear({ welcome: { you: 1, island: 'ramalta', reach: 3, arena: true, stronghold: false, replay: false } });
}

export function wave(phase: Battle['phase'], more?: Partial<Battle>): void {
  hear({ battle: { phase, paused: false, selected: 5, defeats: 0, ...more } as Battle });
}

export function earn(earned: Partial<Campaign>): void {
  const campaign = { has_played: true, features: ['equipment', 'shop'], remembered: {}, ...earned };
  hear({ belongings: { campaign } as Belongings });
}

export function enterAfresh(content: Pack): void {
  pack.value = content;
  forgetGame();
  outbox.send = (intent) => sent.push(intent);
  sent.length = 0;
  arrive();
  earn({});
}
