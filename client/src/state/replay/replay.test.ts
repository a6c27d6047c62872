// Offering a replay, steering it, and what it shows when.

import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import fixture from '../../generated/fixtures/pack.json';
import { TICK_MILLISECONDS } from '../../net/clock';
import { commands } from '../commands';
import { chatLog } from '../feeds';
import { hero } from '../game';
import { followPlayhead } from '../mirror';
import { voyage } from '../voyage';
import { openWindows } from '../windows';
import { world } from '../world';
import { moment, play, seek, takeOver, tryAgain } from './controls';
import { outcome } from './outcome';
import { appearance, asked, cutTo, goHome, HERO, hear, PROGRAMME, WOLF, welcome } from './rehearsal';
import { boundForReplay, inReplay, justFought, outdateReplay, replayable } from './showing';

const SAILING = { sailing: { island: 'ramalta', arena: false, stronghold: false } };
const wound = (unit: number, health: number) => ({
  vitals: { unit, vitals: { health, max_health: 100, shield: 0 } },
});
const moved = (unit: number, x: number, speed: number) => ({
  moved: { unit, motion: { at: [x, 0], velocity: [speed, 0], facing: 0 } },
});

function pass(serverTicks: number): void {
  vi.advanceTimersByTime(serverTicks * TICK_MILLISECONDS);
  followPlayhead();
  world.advance();
}

beforeEach(() => {
  vi.useFakeTimers();
  goHome(fixture);
});
afterEach(() => vi.useRealTimers());

describe('the offer of a replay', () => {
  it('is made for a fight that has just ended, and not for one that is named on arrival', () => {
    hear(101, { replayable: PROGRAMME.billing });
    expect([replayable.value, justFought.value]).toEqual([PROGRAMME.billing, null]);
    hear(900, { replayable: PROGRAMME.billing });
    expect(justFought.value).toEqual(PROGRAMME.billing);
  });

  it('does not take the next crossing for its own, once it has been refused', () => {
    commands.perform('replay');
    hear(101, { refused: { key: 'refusal-no-replay', args: {} } }, SAILING);
    expect(boundForReplay.value).toBe(false);
    commands.perform('replay');
    hear(102, SAILING);
    expect(boundForReplay.value).toBe(true);
  });

  it('is withdrawn by a new pack, and only a viewer is told why', () => {
    hear(900, { replayable: PROGRAMME.billing });
    outdateReplay();
    expect([replayable.value, justFought.value, chatLog.entries.value]).toEqual([null, null, []]);
    cutTo(1000, {}, { programme: PROGRAMME });
    outdateReplay();
    expect(chatLog.entries.value).toMatchObject([
      { value: { notice: { key: 'refusal-replay-of-another-pack' } } },
    ]);
  });

  it('starts playing when the veil lifts, and no sooner', () => {
    voyage.value = 'ramalta';
    cutTo(1000, {}, { programme: PROGRAMME });
    expect(asked()).toEqual([]);
    voyage.value = null;
    expect(asked()).toEqual([{ pace: 'normal' }]);
  });
});

describe('a replay', () => {
  beforeEach(() => {
    cutTo(1000, {}, { programme: PROGRAMME });
    asked();
  });

  it('takes no orders for the hero and opens none of the World’s windows, until it is taken over', () => {
    const meddle = () => {
      commands.steer(1, 0);
      for (const action of ['swap', 'bag', 'arena'] as const) commands.perform(action);
    };
    meddle();
    world.act('swap');
    expect(asked()).toEqual([]);
    cutTo(1000, { pace: 'normal', taken_over: 1000 });
    meddle();
    expect(asked()).toMatchObject([{ act: { action: { steer: {} } } }, { act: { action: 'swap' } }]);
    expect(openWindows.value).toEqual([]);
  });

  it('draws the hero where it was recorded, at the pace shown, whatever the almanac says', () => {
    cutTo(1000, { pace: 'quarter' }, { almanac: { speed: 1 } }, moved(HERO, 0, 20));
    for (let tick = 1001; tick <= 1020; tick++) {
      pass(4);
      hear(tick);
    }
    expect(world.speed).toBe(0.25);
    expect(world.present).toBeCloseTo(1018.6, 0);
    expect(world.hero?.x).toBeCloseTo(world.present - 1000);
  });

  it('shows a blow when the playhead reaches it, and never one from before a seek', () => {
    cutTo(1000, { pace: 'normal' });
    hear(1003, wound(HERO, 60));
    pass(1);
    expect(hero.value?.vitals.health).toBe(100);
    pass(3);
    expect(hero.value?.vitals.health).toBe(60);
    hear(1008, wound(HERO, 20));
    cutTo(1100);
    pass(10);
    expect([hero.value?.vitals.health, world.present]).toEqual([100, 1100]);
  });

  it('loses no move of a unit that has yet to be shown', () => {
    cutTo(1000, { pace: 'normal' });
    hear(1002, appearance(9, { creature: { id: 'wolf' } }));
    hear(1003, moved(9, 5, 0));
    expect(world.units.has(9)).toBe(false);
    pass(4);
    pass(15);
    expect(world.units.get(9)?.x).toBeCloseTo(5, 1);
  });

  it('has one seek on its way at a time, and ends at the last that was wanted', () => {
    for (const tick of [1100, 1200, 9999]) seek(tick);
    takeOver();
    expect([moment(), asked()]).toEqual([2000, [{ seek: { tick: 1100 } }]]);
    cutTo(1100);
    expect(asked()).toEqual([{ seek: { tick: 2000 } }]);
    cutTo(2000);
    expect(asked()).toEqual(['take_over']);
  });

  it('goes from highlight to highlight both ways, to just before each', () => {
    const visits = ['next', 'next', 'previous', 'previous'].map((way) => {
      commands.perform(`replay-${way}`);
      cutTo(moment());
      return world.present;
    });
    expect(visits).toEqual([1170, 1470, 1170, 1000]);
  });

  it('plays again from the start when it has ended', () => {
    cutTo(2000);
    play();
    cutTo(1000);
    expect(asked()).toEqual([{ seek: { tick: 1000 } }, { pace: 'normal' }]);
  });

  it('tries again from where it was taken over', () => {
    cutTo(1400, { pace: 'normal', taken_over: 1400 });
    hear(1700, wound(HERO, 0));
    expect(outcome.value).toBe('fallen');
    tryAgain();
    cutTo(1400);
    expect([outcome.value, asked()]).toEqual([null, [{ seek: { tick: 1400 } }, 'take_over']]);
  });

  it('is won by the death of its boss and of no other, until a seek', () => {
    cutTo(1400, { pace: 'normal', taken_over: 1400 }, appearance(9, { boss: { id: 'another' } }));
    hear(1500, wound(9, 0));
    expect(outcome.value).toBeNull();
    hear(1600, wound(WOLF, 0), { gone: { unit: WOLF } });
    expect(outcome.value).toBe('won');
    cutTo(1400);
    expect(outcome.value).toBeNull();
  });

  it('is left by the key that opened it, a step at a time', () => {
    cutTo(1400, { pace: 'normal', taken_over: 1400 });
    commands.perform('replay');
    cutTo(1400);
    commands.perform('replay');
    expect(asked()).toEqual([{ seek: { tick: 1400 } }, 'leave']);
    hear(200, welcome(false));
    expect(inReplay.value).toBe(false);
  });

  it('puts nothing in the hero’s way on an empty plane', () => {
    world.prediction.ground = { bears: () => false, obstaclesNear: () => [] };
    const walk = (battlefield: number | null) => {
      cutTo(
        1400,
        { pace: 'normal', taken_over: 1400, battlefield },
        {
          footing: { at: [0, 0], gait: 'still', speed: 5, serial: 0, corners: [], shove: null },
        },
      );
      commands.steer(1, 0);
      pass(20);
      return world.hero?.x;
    };
    expect(walk(0)).toBeGreaterThan(4);
    expect(walk(null)).toBe(0);
    world.prediction.ground = null;
  });
});
