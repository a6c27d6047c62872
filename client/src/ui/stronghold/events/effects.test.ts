import { beforeEach, describe, expect, test } from 'vitest';
import fixture from '../../../generated/fixtures/pack.json';
import type { Pack } from '../../../generated/Pack';
import type { RandomEvent } from '../../../generated/RandomEvent';
import { pack } from '../../../state/session';
import { changeSettings, LANGUAGES } from '../../../state/settings';
import { content } from '../../content';
import { eventEffects } from './effects';
import { oddsOf } from './odds';

/** A key that shows as itself, an argument that was not given, or a value that is not one. */
const BROKEN =
  /\b(act|bond|building|circle|class|commodity|creature|deed|rate|stat|status)-\w|[{}]|undefined|NaN/;

const linesOf = (id: string, intensity = 1, twist?: string) =>
  eventEffects(content().events[id], intensity, twist);

beforeEach(() => {
  pack.value = fixture;
  changeSettings({ language: 'en' });
});

describe.each(LANGUAGES)('in %s', (language) => {
  beforeEach(() => {
    // Without English to fall back on, a missing key shows.
    const sources: Pack['text']['sources'] = { [language]: fixture.text.sources[language] };
    pack.value = { ...fixture, text: { sources } };
    changeSettings({ language });
  });

  test('each of the 51 events says what it does, and no two say the same', () => {
    const told = Object.keys(content().events).map((id) => linesOf(id, 1.7));
    expect(told.filter((lines) => lines.length === 0)).toEqual([]);
    expect(told.flat().filter((line) => BROKEN.test(line))).toEqual([]);
    expect(new Set(told.map(String)).size).toBe(51);
  });

  test('the stated figures show, whatever the intensity', () => {
    expect(linesOf('blood-moon', 3)[0]).toMatch(/^(Monsters: Attack ×1\.5|Monstros: Ataque ×1,5)$/);
    expect(linesOf('cursed-blade', 3)[0]).toContain(' 30% ');
    expect(linesOf('tax-rise', 3)[0]).toMatch(/ (to|para) 30%$/);
    expect(linesOf('double-xp', 3)[0]).toMatch(/^Experi\S+ ×2$/);
  });
});

function modded(parts: Partial<RandomEvent>, intensity = 1, twist?: string): string[] {
  const blank = { decrees: [], influences: [], acts: [], repeats: [], twists: [] };
  return eventEffects({ ...content().events.clone, ...blank, ...parts }, intensity, twist);
}

const chests = (count: number) => ({
  kind: 'chests' as const,
  count,
  distance: [0.2, 0.4] as [number, number],
});

test('counts and sums grow with the intensity, and a count is never below one', () => {
  const acts = [chests(1.5), chests(0.1), { kind: 'treasury' as const, gold: -200 }];
  expect(modded({ acts }, 3)).toEqual(['5 new chests', '1 new chest', 'The treasury loses up to 600 gold']);
});

test('a lone newcomer, and what a thief takes, do not grow', () => {
  const acts: RandomEvent['acts'] = [
    { kind: 'join', count: null, levels_above: 0 },
    { kind: 'infiltrate', creature: 'spy', count: 1, steals: 3 },
  ];
  expect(modded({ acts }, 4)).toEqual([
    '1 adventurer joins',
    '4 × Spy in disguise, each stealing 3 gold a second in town',
  ]);
});

test('an act that is repeated is told once, with its beat in seconds', () => {
  const repeats = [{ every: 25, act: chests(2) }];
  expect(modded({ acts: [chests(2)], repeats })).toEqual(['2 new chests, and again every 5 s']);
  expect(modded({ repeats })).toEqual(['Every 5 s: 2 new chests']);
});

test('all twists are told beforehand, and afterwards only the one that was taken', () => {
  const twists = [
    { text: 'few', acts: [chests(2)] },
    { text: 'many', acts: [chests(9)] },
  ];
  expect(modded({ twists })).toEqual(['1 in 2: 2 new chests', '1 in 2: 9 new chests']);
  expect(modded({ twists }, 1, 'many')).toEqual(['9 new chests']);
});

test('taking more ranks than anyone can have is told as taking all', () => {
  const taking = (ranks: number) => modded({ acts: [{ kind: 'endow', commodity: 'skill', ranks }] });
  expect(taking(-1)).toEqual(['Training −1 for every adventurer']);
  expect(taking(-100)).toEqual(['Training back to 0 for every adventurer']);
});

test('an influence names its class, and a raised lair its brood', () => {
  expect(linesOf('mana-seal')[0]).toMatch(/^Every Mage: Attack ×0\.\d+$/);
  expect(linesOf('dragon-nest').join()).toMatch(/every \d+ s \(Dragon\).*hides [\d,]+ gold/);
});

test('the almanac gives each event its share of all the weights', () => {
  const chapters = oddsOf(Object.values(content().events));
  expect(chapters.map(({ kind, events }) => [kind, events.length])).toEqual([
    ['threat', 20],
    ['boon', 15],
    ['instant', 14],
    ['structure', 2],
  ]);
  expect([chapters[0].share, chapters[0].events[0].share]).toEqual([30 / 61, 2 / 61]);
});
