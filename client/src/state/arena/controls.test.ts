// What the Arena's tabs, keys and memory ask of the server, and when they hold back.

import { beforeEach, expect, test } from 'vitest';
import fixture from '../../generated/fixtures/pack.json';
import { commands } from '../commands';
import { refusals } from '../feeds';
import { chatOpen, openWindows } from '../windows';
import { controlWave } from './controls';
import { remember, remembered } from './memory';
import { arrive, asked, earn, enterAfresh, hear, sent, wave } from './rehearsal';
import { openTab, tab } from './tabs';
import { tips } from './tips';
import { zoom } from './view';

beforeEach(() => enterAfresh(fixture));

test('equipment opens in a live wave, and stays until a wave control is used', () => {
  wave('fighting');
  openTab('equipment');
  wave('resting');
  wave('fighting');
  expect(tab.value).toBe('equipment');
  controlWave('retry');
  expect(tab.value).toBe('battlefield');
});

test('in a live wave the shop points to pause, and opens once the pause holds', () => {
  wave('fighting');
  openTab('shop');
  expect([tab.value, tips.glowing.value]).toEqual(['battlefield', ['pause']]);
  wave('fighting', { paused: true });
  expect(tab.value).toBe('battlefield');
  wave('preparing', { paused: true });
  expect([tab.value, sent]).toEqual(['shop', [asked('see_shop')]]);
  wave('fighting');
  expect(tab.value).toBe('battlefield');
});

test('a tab that was asked for is forgotten once another wave starts', () => {
  wave('fighting');
  openTab('shop');
  wave('resting');
  hear({ arena_news: { started: { wave: 2, by_hand: false } } });
  wave('preparing', { paused: true });
  expect(tab.value).toBe('battlefield');
});

test('opening the shop in a rest holds the next wave', () => {
  wave('resting');
  openTab('shop');
  expect(sent).toContainEqual(asked({ pause: { on: true } }));
});

test('a locked tab says how it opens, even once its tip is silenced', () => {
  openTab('bank');
  const words = tips.shown.value?.words;
  expect(words?.args).toMatchObject({ ally_key: 'ally-jefrey', wave: '19' });
  tips.click();
  openTab('bank');
  expect([tab.value, refusals.entries.value.at(-1)?.value]).toEqual(['battlefield', words]);
});

test('the zoom keys need both the unlock and premium, and keep to the safe range', () => {
  const press = (action: 'zoom-in' | 'zoom-out') => {
    for (let times = 0; times < 10; times++) commands.perform(action);
    return zoom.value;
  };
  earn({ premium: true });
  expect(press('zoom-in')).toBe(11);
  earn({ features: ['zoom'] });
  expect(press('zoom-in')).toBe(11);
  earn({ features: ['zoom'], premium: true });
  expect([press('zoom-in'), press('zoom-out')]).toEqual([8, 14]);
});

test('the keys that belong to the World do nothing', () => {
  for (const action of ['swap', 'jump', 'map', 'quests'] as const) commands.perform(action);
  commands.steer(1, 0);
  expect([sent, openWindows.value]).toEqual([[], []]);
});

test("the Stronghold's key reaches the server, which says why it cannot be entered from here", () => {
  commands.perform('stronghold');
  expect(sent).toEqual([{ ask: { stronghold: 'enter' } }]);
});

test('no key reaches behind an absence that is being settled', () => {
  wave('preparing');
  hear({ settling: { ahead: 1, done: 0 } });
  for (const action of ['auto', 'chat'] as const) commands.perform(action);
  expect([sent, chatOpen.value]).toEqual([[], false]);
  hear({ settling: null });
  commands.perform('auto');
  expect(sent).toEqual([asked('play')]);
});

test('what is remembered shows at once, and is sent again on arrival until it is stored', () => {
  remember('zoom', '9');
  earn({});
  expect(remembered('zoom')).toBe('9');
  arrive();
  earn({ remembered: { zoom: '9' } });
  arrive();
  expect(sent).toEqual(Array(2).fill(asked({ remember: { key: 'zoom', value: '9' } })));
});
