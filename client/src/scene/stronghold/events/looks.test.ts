// Holds the pack to its promise that every event can be known by sight.

import { expect, test } from 'vitest';
import type { Beat } from '../../../generated/Beat';
import fixture from '../../../generated/fixtures/pack.json';
import type { Pack } from '../../../generated/Pack';
import type { RandomEvent } from '../../../generated/RandomEvent';

const pack = fixture as unknown as Pack;
const events = Object.values(pack.events);

function emittersOf(visual: string | null | undefined, beat: 'release' | 'lasting'): object[] {
  const played: Partial<Beat> = pack.visuals[visual ?? '']?.[beat] ?? {};
  return Object.values(played).flatMap((field): object[] => (Array.isArray(field) ? field : []));
}

/** What would be drawn for it. A change of light alone is not enough to know it by. */
function sightsOf({ look, acts, repeats, twists, influences }: RandomEvent): unknown[] {
  const touches = acts.length + repeats.length + twists.length > 0;
  return [
    look.moon,
    look.drift,
    look.gusts,
    ...emittersOf(look.strewn, 'release'),
    ...(touches ? emittersOf(look.touch, 'release') : []),
    ...(look.aura_on.length > 0 ? emittersOf(look.aura, 'lasting') : []),
    ...influences.flatMap(({ status }) => emittersOf(pack.statuses[status]?.visual, 'lasting')),
  ].filter(Boolean);
}

function faultsOf(some: RandomEvent[]): string[] {
  const owners = new Map<string, string>();
  return some.flatMap((event) => {
    const sights = sightsOf(event);
    if (sights.length === 0) return `${event.id} shows nothing`;
    const twin = owners.get(JSON.stringify(sights));
    owners.set(JSON.stringify(sights), event.id);
    return twin ? `${event.id} looks like ${twin}` : [];
  });
}

test('every event shows something, and no two show the same', () => {
  expect(events).toHaveLength(51);
  expect(faultsOf(events)).toEqual([]);
});

test('a look that is only tinted anew is noticed, and so is one that is never played', () => {
  const { sandstorm, inflation } = pack.events;
  const copy = { ...sandstorm, id: 'copy', look: { ...sandstorm.look, tint: '#123456' } };
  const blank = { ...inflation, id: 'blank', look: { ...inflation.look, strewn: 'stunned', aura_on: [] } };
  expect(faultsOf([sandstorm, copy, blank])).toEqual(['copy looks like sandstorm', 'blank shows nothing']);
});

test('each visual that a look names has the beat that is played', () => {
  const unplayed = events.filter(
    ({ look: { touch, strewn, aura } }) =>
      [touch, strewn].some((visual) => visual && emittersOf(visual, 'release').length === 0) ||
      (aura && emittersOf(aura, 'lasting').length === 0),
  );
  expect(unplayed.map(({ id }) => id)).toEqual([]);
});

test('every status that an event gives is seen on its bearer', () => {
  const given = events.flatMap(({ influences, acts }) =>
    [...influences, ...acts].flatMap((part) => ('status' in part ? part.status : [])),
  );
  expect(given.filter((id) => emittersOf(pack.statuses[id]?.visual, 'lasting').length === 0)).toEqual([]);
});

test('nothing points out a spy', () => {
  const secret = events.filter(({ acts }) => acts.some(({ kind }) => kind === 'infiltrate'));
  expect(secret.map(({ look }) => look.touch)).toEqual([null]);
});
