// Speaks for the server in tests of the Stronghold, and notes what is asked of it.

import type { Holding } from '../../generated/Holding';
import type { Reign } from '../../generated/Reign';
import type { StrongholdRequest } from '../../generated/StrongholdRequest';
import { hear } from '../arena/rehearsal';
import { forgetGame } from '../mirror';
import { outbox } from '../world';

export { hear };

/** Whatever is not a request of the Stronghold's is noted as null. */
export const asked: (StrongholdRequest | null)[] = [];

export function ascend(): void {
  forgetGame();
  outbox.send = (intent) => {
    const ask = 'ask' in intent && intent.ask;
    asked.push(typeof ask === 'object' && 'stronghold' in ask ? ask.stronghold : null);
  };
  hear({
    welcome: { you: 1, island: 'amberfield', reach: 3, arena: false, stronghold: true, replay: false },
  });
  rule({});
  asked.length = 0;
}

export function rule(reign: Partial<Reign>): void {
  const usual: Partial<Reign> = { pace: 0, ending: null, bounties: [] };
  hear({ reign: { ...usual, ...reign } as Reign });
}

/** In order, as units 1, 2 and so on. */
export function hold(...buildings: (string | Partial<Holding>)[]): void {
  const holdings = buildings.map((each, index) => {
    const usual: Partial<Holding> = { unit: index + 1, at: [index, 0], rank: 1, works: null, repair: null };
    return { ...usual, ...(typeof each === 'string' ? { building: each } : each) } as Holding;
  });
  hear({ holdings });
}
