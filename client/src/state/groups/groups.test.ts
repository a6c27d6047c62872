// What the page makes of the server's news of ordeals, dungeons, contests and pings.

import { beforeEach, describe, expect, test } from 'vitest';
import type { Bearing } from '../../generated/Bearing';
import type { Belongings } from '../../generated/Belongings';
import type { Delve } from '../../generated/Delve';
import fixture from '../../generated/fixtures/pack.json';
import type { Hit } from '../../generated/Hit';
import type { Intent } from '../../generated/Intent';
import type { Land } from '../../generated/Land';
import type { Pack } from '../../generated/Pack';
import type { Readiness } from '../../generated/Readiness';
import type { Sign } from '../../generated/Sign';
import type { UnitKind } from '../../generated/UnitKind';
import type { Update } from '../../generated/Update';
import { commands } from '../commands';
import { belongings, death, place, readiness } from '../game';
import { currentGoal } from '../goals';
import { bossesInOrder } from '../hunt';
import { BLANK_JOURNAL } from '../journal';
import { applyFrame, forgetGame } from '../mirror';
import { findOccasions } from '../occasions';
import { nextEnemy } from '../selection';
import { land, pack } from '../session';
import { outbox, world } from '../world';
import { gateInReach, inTown, surveyGates } from './dungeons';
import { flourishes } from './flourishes';
import { needsGroupPlay } from './need';
import { holdStill, mustHoldStill, ordeal, signToReach, tallyOf, victimOf } from './ordeals';
import { pings } from './pings';

const content = fixture as unknown as Pack;
const dungeon = content.dungeons['drowned-mine'];
const [HERO, BOSS, FRIEND] = [0, 1, 2];
const CALM = { fighting: false, statuses: [], stance: 'upright', rival: null } as unknown as Bearing;

let sent: Intent[] = [];

const hear = (...updates: Update[]) => applyFrame({ tick: 100, updates });
const actions = () => sent.flatMap((intent) => ('act' in intent ? [intent.act.action] : []));
const player = (name: string): UnitKind => ({ hero: { class: 'mage', name, job: null, gear: [] } });

function appear(unit: number, kind: UnitKind, x: number, bearing: Partial<Bearing> = {}): void {
  const vitals = { health: 100, max_health: 100, shield: 0 };
  const summary = { unit, kind, level: 1, vitals, bearing: { ...CALM, ...bearing } };
  hear({ appeared: { ...summary, motion: { at: [x, 0], velocity: [0, 0], facing: 0 } } });
}

function arrive(island: string, centres: Land['centres'] = {}): void {
  land.value = { island, centres } as Land;
  hear({ welcome: { you: HERO, island, reach: 4, arena: false, stronghold: false, replay: false } });
  appear(HERO, player('Iara'), 0);
}

const { call } = content.bosses['antler-king'].ordeals[0];

function set(...signs: Partial<Sign>[]): void {
  const plain: Sign = { demand: 'enter', at: [0, 0], unit: null, radius: 2, hero: null, met: false };
  const whole = signs.map((sign) => ({ ...plain, ...sign }));
  hear({ ordeal: { boss: BOSS, call, started: 100, ends_at: 200, signs: whole, steps: 0 } });
}

function cleared(rooms: number): Update {
  return { delve: { dungeon: dungeon.id, cleared: rooms, mercenaries: [] as number[] } as Delve };
}

beforeEach(() => {
  forgetGame();
  sent = [];
  pack.value = content;
  outbox.send = (intent) => sent.push(intent);
  arrive('amberfield');
});

test('the main line is of field bosses alone', () => {
  const line = bossesInOrder(content).map(({ id }) => id);
  expect(line).toContain('alpha-wolf');
  expect(line.filter((id) => ['root-mother', 'antler-king', 'stone-foreman'].includes(id))).toEqual([]);
});

describe('an ordeal', () => {
  beforeEach(() => appear(BOSS, { boss: { id: 'pale-warden' } }, 5));

  test('points to the hero’s own sign, or else to the nearest that is for anyone and unmet', () => {
    const others: Partial<Sign>[] = [
      { at: [1, 0], hero: FRIEND },
      { at: [2, 0], met: true },
      { at: [8, 0] },
      { at: [5, 0] },
    ];
    set(...others);
    expect(ordeal.value && signToReach(ordeal.value)?.at).toEqual([5, 0]);
    set(...others, { at: [9, 0], hero: HERO });
    expect(ordeal.value && signToReach(ordeal.value)?.at).toEqual([9, 0]);
  });

  test('of lights counts those that have been stepped on, even for a latecomer', () => {
    appear(BOSS, { boss: { id: 'antler-king' } }, 5);
    hear({ ordeal: { boss: BOSS, call, started: 40, ends_at: 200, signs: [], steps: 2 } });
    expect(ordeal.value && tallyOf(ordeal.value)).toEqual([true, true, false, false, false]);
  });

  test('says whom it hunts or holds, and never shows a chase as met', () => {
    const victim = (sign: Partial<Sign>) => {
      set(sign);
      return ordeal.value && victimOf(ordeal.value);
    };
    expect(victim({ hero: HERO })).toBeUndefined();
    expect(victim({ demand: 'leave', unit: FRIEND })).toBeUndefined();
    expect(victim({ unit: FRIEND })).toEqual({ unit: FRIEND, plight: 'held' });
    expect(victim({ demand: 'leave', unit: BOSS, hero: HERO, met: true })).toEqual({
      unit: HERO,
      plight: 'hunted',
    });
    expect(ordeal.value?.signs[0].met).toBe(false);
  });

  test('ends with the sight of its boss', () => {
    set({});
    hear({ gone: { unit: BOSS } });
    expect(ordeal.value).toBeUndefined();
  });

  test('of stillness stops the fight at one key, and takes it up again afterwards', () => {
    readiness.value = { auto: true, attacking: true, target: BOSS } as Readiness;
    set({});
    expect(mustHoldStill()).toBe(false);
    set({ demand: 'freeze', hero: HERO });
    expect(mustHoldStill()).toBe(true);
    holdStill();
    expect(actions()).toEqual([
      { auto: { on: false } },
      { target: { unit: null } },
      { steer: { direction: [0, 0] } },
    ]);
    sent = [];
    hear({ ordeal_ended: { boss: BOSS, answered: true } });
    expect(actions()).toEqual([{ auto: { on: true } }, { attack: { unit: BOSS } }]);
  });

  test('once answered, calls for a strike at the boss’s weak point', () => {
    const verbs = () => findOccasions(world.units.get(HERO)?.summary as never, false).map(({ verb }) => verb);
    expect(verbs()).toEqual([]);
    const status = content.bosses['pale-warden'].weaknesses[0].while ?? '';
    hear({ bearing: { unit: BOSS, bearing: { ...CALM, statuses: [{ status, until: 999, stacks: 1 }] } } });
    expect(verbs()).toEqual(['weak_point']);
  });
});

describe('a dungeon', () => {
  test('is offered beside its gate, and only there is its code fetched', () => {
    const [east, south] = dungeon.gate_at;
    const standAt = (gap: number) => {
      arrive('anywhere', { [dungeon.gate]: [gap - east, -south] });
      surveyGates();
      return [needsGroupPlay.value, gateInReach.value?.dungeon.id];
    };
    expect([200, 7, 5].map(standAt)).toEqual([
      [false, undefined],
      [true, undefined],
      [true, dungeon.id],
    ]);
  });

  test('has no town at its mouth', () => {
    place.value = content.places[content.ladder.start];
    expect(inTown.value).toBe(true);
    place.value = content.places[`${dungeon.id}-mouth`];
    expect([place.value.safe, inTown.value]).toEqual([true, false]);
  });

  test('makes the filled room the goal', () => {
    arrive(dungeon.island, { [dungeon.rooms[1].place]: [7, 9] });
    belongings.value = { journal: BLANK_JOURNAL, deeds: { bosses: [] } } as unknown as Belongings;
    hear(cleared(1));
    expect(currentGoal.value).toMatchObject({ kind: 'delve', marker: { at: [7, 9] } });
    hear(cleared(dungeon.rooms.length));
    expect(currentGoal.value).toMatchObject({ kind: 'delve', marker: null });
  });

  test('announces what is cleared, but not what was on arrival', () => {
    arrive(dungeon.island);
    const after = (rooms: number) => {
      hear(cleared(rooms));
      return flourishes.entries.value.at(-1)?.value.kind;
    };
    expect([2, 3, 4].map(after)).toEqual([undefined, 'room_cleared', 'dungeon_cleared']);
  });
});

test('in a contest, only a rival of another side is an enemy', () => {
  const isEnemy = ([own, theirs]: (number | null)[]) => {
    appear(HERO, player('Iara'), 0, { rival: own });
    appear(FRIEND, player('Bento'), 3, { rival: theirs });
    return nextEnemy() === FRIEND;
  };
  const sides = [
    [0, 1],
    [1, 1],
    [null, 1],
    [1, null],
  ];
  expect(sides.map(isEnemy)).toEqual([true, false, false, false]);
});

test('a hero who is felled by a rival is told by whom', () => {
  appear(FRIEND, player('Bento'), 3);
  const cause = { skill: 'slash' };
  hear(
    { hit: { unit: HERO, by: FRIEND, cause, amount: 100 } as Hit },
    { vitals: { unit: HERO, vitals: { health: 0, max_health: 100, shield: 0 } } },
    { fell: { killer: player(''), cause } },
  );
  expect(death.value?.killer).toEqual(player('Bento'));
});

describe('a ping', () => {
  test('marks the target, for a player with a party', () => {
    appear(BOSS, { boss: { id: 'pale-warden' } }, 5);
    commands.target(BOSS);
    sent = [];
    commands.perform('ping');
    expect(sent).toEqual([]);
    hear({ party: { leader: 'Iara', members: [] } });
    commands.perform('ping');
    expect(sent).toEqual([{ party: { ping: { at: [5, 0], unit: BOSS } } }]);
  });

  test('replaces the same player’s last', () => {
    hear(...['Iara', 'Bento', 'Iara'].map((name, x): Update => ({ ping: { name, at: [x, 0], unit: null } })));
    expect(pings.entries.value.map(({ value }) => value.at[0])).toEqual([1, 2]);
  });
});
