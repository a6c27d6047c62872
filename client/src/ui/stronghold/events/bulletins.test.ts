import { beforeEach, expect, test } from 'vitest';
import fixture from '../../../generated/fixtures/pack.json';
import type { ReignNews } from '../../../generated/ReignNews';
import { pack } from '../../../state/session';
import { changeSettings } from '../../../state/settings';
import {
  type Bulletin,
  MOST_SHOWN,
  reportOf,
  SHOWN_MILLISECONDS,
  sayBulletin,
  shownOf,
  withReport,
} from './bulletins';

const at: [number, number] = [3, 4];
const fell = (name: string): ReignNews => ({ fell: { name, class: 'mage', at } });

let bulletins: Bulletin[];

function hear(now: number, ...news: ReignNews[]): void {
  for (const report of news.map(reportOf)) if (report) bulletins = withReport(bulletins, report, now);
}

const shown = (now: number) => shownOf(bulletins, now).map(sayBulletin);

beforeEach(() => {
  pack.value = fixture;
  changeSettings({ language: 'en' });
  bulletins = [];
});

test('news of one topic shares a line, which sums its gold and leads to the latest spot', () => {
  hear(0, fell('Abel'), { stolen: { gold: 8, at } }, fell('Berta'), { stolen: { gold: 5, at: [9, 9] } });
  expect(shown(0)).toEqual(['Berta and 1 more fell', '13 gold stolen from the treasury']);
  expect(bulletins[1].at).toEqual([9, 9]);
});

test('a line fades, and later news opens another', () => {
  hear(0, fell('Abel'));
  expect(shown(SHOWN_MILLISECONDS)).toEqual([]);
  hear(SHOWN_MILLISECONDS, fell('Berta'));
  expect(bulletins.map(sayBulletin)).toEqual(['Abel fell', 'Berta fell']);
});

test('the Castle, a lair and a house are each told apart', () => {
  hear(0, ...['castle', 'house'].map((building) => ({ attacked: { building, at } })));
  hear(0, ...['crypt', 'house'].map((building) => ({ razed: { building, at } })));
  expect(shown(0)).toEqual([
    'The Castle is under attack!',
    'Under attack: House',
    'Lair razed: Crypt',
    'In rubble: House',
  ]);
});

test('a minute of a busy kingdom opens a dozen lines, and buries no alarm', () => {
  const chatter: ReignNews[] = [
    fell('Abel'),
    { looted: { gold: 50, at } },
    { claimed: { gold: 50, at } },
    { took: { name: 'Gil', bounty: 1, at } },
    { recruited: { name: 'Ivo', class: 'mage', at } },
    { stolen: { gold: 3, at } },
    { bought: { commodity: 'potion', gold: 20, at } },
    { taxed: { gold: 9 } },
  ];
  for (let now = 0; now < 60_000; now += 50) {
    hear(now, ...chatter);
    if (now === 55_000) hear(now, { attacked: { building: 'castle', at } });
  }
  expect(bulletins).toHaveLength(6 * 2 + 1);
  expect(shown(60_000)).toHaveLength(MOST_SHOWN);
  expect(shown(60_000)).toContain('The Castle is under attack!');
});
