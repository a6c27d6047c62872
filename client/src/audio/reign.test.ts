import { beforeEach, expect, test, vi } from 'vitest';
import type { Annal } from '../generated/Annal';
import type { BountyView } from '../generated/BountyView';
import fixture from '../generated/fixtures/pack.json';
import type { Holding } from '../generated/Holding';
import type { Pack } from '../generated/Pack';
import type { Reign } from '../generated/Reign';
import type { ReignEnding } from '../generated/ReignEnding';
import { forgetReign, holdings, reign, reignNews } from '../state/stronghold';
import { soundReign } from './reign';

const pack = fixture as unknown as Pack;
const cues = pack.cues.stronghold;
const audio = { play: vi.fn(), overrule: vi.fn() };
const heard = () => audio.play.mock.calls.flat();
const soundscape = () => audio.overrule.mock.lastCall?.[0];

vi.useFakeTimers();
soundReign(pack, audio);

function stand(parts: Partial<Reign> = {}, ...events: string[]): void {
  reign.value = { ending: null, bounties: [], events: events.map((event) => ({ event })), ...parts } as Reign;
}

beforeEach(() => {
  forgetReign();
  audio.play.mockClear();
  vi.advanceTimersByTime(60_000);
});

test('an event is announced by its own sound, or else by that of its kind', () => {
  for (const event of ['earthquake', 'ancient-ruins']) {
    reignNews.post({ began: { event } as Annal });
    vi.advanceTimersByTime(1000);
  }
  expect(heard()).toEqual(['earthquake', cues?.structure]);
});

test('a minute of attacks and taxes, one of each a second, is only a few calls', () => {
  for (let second = 0; second < 60; second++) {
    reignNews.post({ attacked: { building: 'house', at: [0, 0] } });
    reignNews.post({ taxed: { gold: 9 } });
    vi.advanceTimersByTime(1000);
  }
  expect(heard().filter((sound) => sound === cues?.alarm)).toHaveLength(5);
  expect(heard().filter((sound) => sound === cues?.taxes)).toHaveLength(6);
});

test('the music is that of a siege while a threat runs or a building is attacked', () => {
  stand({}, 'double-xp');
  expect(soundscape()).toMatchObject({ mood: 'calm', music: cues?.peace_music });
  stand({}, 'sandstorm');
  expect(soundscape()).toMatchObject({ mood: 'combat', combatMusic: cues?.siege_music, air: 'sand-gale' });
  stand();
  expect(soundscape().mood).toBe('calm');
  expect(soundscape()).not.toHaveProperty('air');
  holdings.value = [{ under_attack: true } as Holding];
  expect(soundscape().mood).toBe('combat');
  forgetReign();
  expect(soundscape()).toEqual({});
});

test('a bounty is heard as it is offered or raised, and an ending as it comes', () => {
  const bounties = (gold: number) => [{ bounty: 1, gold } as BountyView];
  stand();
  for (const gold of [50, 50, 80]) stand({ bounties: bounties(gold) });
  stand({ ending: { won: false } as ReignEnding });
  expect(heard()).toEqual([cues?.bounty, cues?.bounty, cues?.defeat]);
});

test('what a resumed reign already held is not announced', () => {
  stand({ ending: { won: true } as ReignEnding, bounties: [{ bounty: 1, gold: 50 } as BountyView] });
  expect(heard()).toEqual([]);
});
