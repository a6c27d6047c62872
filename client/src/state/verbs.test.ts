// What the page offers, teaches and foresees of the verbs, as creatures come near the hero.

import { beforeEach, describe, expect, test } from 'vitest';
import type { Almanac } from '../generated/Almanac';
import type { Bearing } from '../generated/Bearing';
import type { Belongings } from '../generated/Belongings';
import fixture from '../generated/fixtures/pack.json';
import type { Intent } from '../generated/Intent';
import type { Kills } from '../generated/Kills';
import type { Pack } from '../generated/Pack';
import type { Progress } from '../generated/Progress';
import type { Readiness } from '../generated/Readiness';
import type { UnitKind } from '../generated/UnitKind';
import type { Update } from '../generated/Update';
import { ACTION_NAMES, actionFor, DEFAULT_BINDINGS } from '../input/actions';
import { roleOf } from '../scene/actors/role';
import { Billing } from '../scene/overhead/billing';
import { commands } from './commands';
import { belongings, casting, readiness } from './game';
import { findHandling } from './handling';
import { dismissHint, hint, surveyVerbs } from './hints';
import { BLANK_JOURNAL } from './journal';
import { applyFrame, forgetGame } from './mirror';
import { isPetrified } from './nature';
import { sideOf } from './noises';
import { reflexes, wasForeseen } from './reflexes';
import { nextEnemy } from './selection';
import { pack } from './session';
import { changeSettings, restore, settings, UNTAUGHT } from './settings';
import { actionOf, airtimeOf, counterTo, KEYED_VERBS } from './verbs';
import { outbox, world } from './world';

const content = fixture as unknown as Pack;
const HERO = 0;
const CALM: Bearing = {
  fighting: false,
  returning: false,
  taunted: false,
  phase: 1,
  statuses: [],
  stance: 'upright',
};

let units = 0;
let sent: Intent[] = [];

function hear(...updates: Update[]): void {
  applyFrame({ tick: 100, updates });
  if (world.hero) surveyVerbs(world.hero.summary);
}

function appear(kind: UnitKind, x: number, bearing: Partial<Bearing> = {}, health = 100): number {
  const unit = units++;
  const vitals = { health, max_health: 100, shield: 0 };
  hear({
    appeared: {
      ...{ unit, kind, level: 1, vitals, bearing: { ...CALM, ...bearing } },
      motion: { at: [x, 0], velocity: [0, 0], facing: 0 },
    },
  });
  return unit;
}

function meet(id: string, x: number, bearing?: Partial<Bearing>, health?: number): number {
  return appear({ creature: { id } }, x, bearing, health);
}

function bearing(unit: number, ...ids: string[]): Update {
  return {
    bearing: {
      unit,
      bearing: { ...CALM, statuses: ids.map((status) => ({ status, until: 999, stacks: 1 })) },
    },
  };
}

function used(skill: string): Update {
  return { struck: { unit: HERO, skill, target: null, flight: 0 } };
}

function own(items: string[], tamed: string[] = [], active: Progress[] = []): void {
  const story = { journal: { ...BLANK_JOURNAL, active }, deeds: { bosses: [] as Kills[] } };
  belongings.value = { bag: items.map((item) => ({ item })), tamed, ...story } as Belongings;
}

function at(period: Almanac['now']['period']): Update {
  return { almanac: { speed: 1, now: { period } } as Almanac };
}

beforeEach(() => {
  forgetGame();
  [units, sent] = [HERO, []];
  pack.value = content;
  outbox.send = (intent) => sent.push(intent);
  changeSettings({ taught: UNTAUGHT });
  reflexes.clear();
  hear({ welcome: { you: HERO, island: 'bosque', reach: 4 } }, at('day'));
  appear({ hero: { class: 'mage', name: 'Iara', job: null, gear: [] } }, 0);
  const verbs = KEYED_VERBS.map((verb) => ({ skill: content.ladder.verbs[verb], ready_at: 0 }));
  readiness.value = { verbs } as Readiness;
  own([]);
});

describe('keys', () => {
  test('each verb casts its own skill, and no two actions share a key', () => {
    for (const verb of KEYED_VERBS) commands.perform(actionOf(verb));
    const casts = KEYED_VERBS.map((verb) => ({
      act: { action: { cast: { skill: content.ladder.verbs[verb] } } },
    }));
    expect(sent).toMatchObject(casts);
    const reached = Object.values(DEFAULT_BINDINGS).flatMap((key) => [
      actionFor(DEFAULT_BINDINGS, key, 'hero'),
      actionFor(DEFAULT_BINDINGS, key, 'ruler'),
      actionFor(DEFAULT_BINDINGS, key, 'viewer'),
    ]);
    expect(reached).toEqual(expect.arrayContaining(ACTION_NAMES));
  });

  test('a jump is shown at its key, and not again for a second press or for the answer', () => {
    commands.perform('jump');
    const shown = reflexes.entries.value;
    expect(shown.map(({ value }) => airtimeOf(content, value))).toEqual([0.7]);
    commands.perform('jump');
    expect(reflexes.entries.value).toBe(shown);
    expect([wasForeseen('jump', 101), wasForeseen('jump', 130)]).toEqual([true, false]);
  });

  test('a stunned hero is not shown to jump', () => {
    hear(bearing(HERO, 'stunned'));
    commands.perform('jump');
    expect(reflexes.entries.value).toEqual([]);
  });

  test('a reflex does not end the bar of a spell', () => {
    hear({ wind_up: { unit: HERO, skill: 'fireball', target: null, charge: 30 } }, used('lantern'));
    expect(casting.value?.skill).toBe('fireball');
    hear(used('fireball'));
    expect(casting.value).toBeNull();
  });

  test('Tab passes over what is hidden, a thing or a friend, and takes a harmless creature last and never in a fight', () => {
    for (const stance of ['arriving', 'leaving', 'buried', 'aloft', 'dormant'] as const)
      meet('barn-rat', 1, { stance });
    meet('lavender', 1);
    appear({ companion: { id: 'stubble-boar' } }, 1);
    expect(nextEnemy()).toBeUndefined();
    const rabbit = meet('clover-rabbit', 2);
    expect(nextEnemy()).toBe(rabbit);
    const rat = meet('barn-rat', 9);
    expect(nextEnemy()).toBe(rat);
    commands.target(rat);
    expect(nextEnemy()).toBe(rabbit);
    hear({ bearing: { unit: HERO, bearing: { ...CALM, fighting: true } } });
    expect(nextEnemy()).toBe(rat);
  });

  test('Tab comes to someone in reach before an enemy further off, unless they are a ward', () => {
    const rat = meet('barn-rat', 9);
    appear({ npc: { id: 'tico' } }, 1);
    expect(nextEnemy()).toBe(rat);
    const pedlar = appear({ npc: { id: 'mascate' } }, 3);
    expect(nextEnemy()).toBe(pedlar);
    commands.target(pedlar);
    expect(nextEnemy()).toBe(rat);
  });

  test('Tab keeps to what is attacking, however near the calm ones are', () => {
    meet('wild-horse', 2);
    const scorpion = meet('sand-scorpion', 5, { fighting: true, stance: 'buried' });
    expect(nextEnemy()).toBeUndefined();
    meet('barn-rat', 3);
    hear({ bearing: { unit: scorpion, bearing: { ...CALM, fighting: true } } });
    expect(nextEnemy()).toBe(scorpion);
    commands.target(scorpion);
    expect(nextEnemy()).toBe(scorpion);
  });
});

describe('the context key', () => {
  test('names the jar that a firefly needs, until there is one', () => {
    meet('meadow-firefly', 2);
    expect(findHandling()).toMatchObject({ verb: 'gather', lack: { tool: 'jar' } });
    own(['jar']);
    expect(findHandling()).toMatchObject({ verb: 'gather', lack: null });
  });

  test('prefers what can be done to what is nearer', () => {
    meet('meadow-firefly', 1);
    meet('web', 3);
    expect(findHandling()).toMatchObject({ verb: 'cut', creature: 'web' });
  });

  test('gathers from a rabbit, tames it at bait, and gathers again once one is tamed', () => {
    meet('clover-rabbit', 3);
    expect(findHandling()?.verb).toBe('gather');
    meet('bait', 4);
    expect(findHandling()).toMatchObject({ verb: 'tame', lack: null });
    own([], ['clover-rabbit']);
    expect(findHandling()?.verb).toBe('gather');
  });

  test('tames a boar only when it is worn down', () => {
    meet('stubble-boar', 2);
    expect(findHandling()).toMatchObject({ verb: 'tame', lack: 'trust' });
    const weary = meet('stubble-boar', 3, {}, 10);
    expect(findHandling()).toMatchObject({ verb: 'tame', unit: weary, lack: null });
  });
});

describe('hints', () => {
  test('nightfall teaches the lantern once, and that is remembered', () => {
    expect(hint.value).toBeNull();
    hear(at('night'));
    expect(hint.value).toEqual({ verb: 'lantern', creature: null });
    hear(used('lantern'));
    expect(hint.value).toBeNull();
    expect(restore(JSON.parse(JSON.stringify(settings.value))).taught).toEqual({
      ...UNTAUGHT,
      lantern: true,
    });
  });

  test('a hint waits while a quest is teaching a newcomer something else', () => {
    own([], [], [{ quest: 'the-first-rat', step: 0, count: 0, marker: null, waiting: false }]);
    meet('living-root', 8);
    expect(hint.value).toBeNull();
    own([]);
    hear();
    expect(hint.value?.verb).toBe('jump');
  });

  test('an idle jump does not use up the hint, which outstays its creature until it is dismissed', () => {
    hear(used('jump'));
    const root = meet('living-root', 5);
    hear({ gone: { unit: root } });
    expect(hint.value).toEqual({ verb: 'jump', creature: 'living-root' });
    dismissHint();
    meet('living-root', 5);
    expect(hint.value).toBeNull();
  });

  test('a creature that is far off or in disguise teaches nothing, but one that is buried does', () => {
    meet('living-root', 40);
    meet('warden-tree', 5, { stance: 'dormant' });
    expect(hint.value).toBeNull();
    hear(at('night'));
    meet('sand-scorpion', 12, { stance: 'buried' });
    expect(hint.value).toEqual({ verb: 'sneak', creature: 'sand-scorpion' });
  });

  test('a creature that attacks takes the card from the dark, and from a calm one with the same answer', () => {
    hear(at('night'));
    meet('root-bear', 3);
    meet('wendigo', 8, { fighting: true });
    expect(hint.value).toEqual({ verb: 'parry', creature: 'wendigo' });
  });

  test('a fight puts away the card of a herb until it is over', () => {
    meet('brine-wort', 3);
    expect(hint.value?.verb).toBe('gather');
    const shark = meet('reef-shark', 4, { fighting: true });
    expect(hint.value).toBeNull();
    hear({ gone: { unit: shark } });
    expect(hint.value?.verb).toBe('gather');
  });

  test('a troll teaches the overhead blow only while it is stone', () => {
    const troll = meet('stone-troll', 3, { fighting: true });
    expect(hint.value).toBeNull();
    hear(bearing(troll, 'stone-sleep'));
    expect(hint.value).toEqual({ verb: 'heavy_blow', creature: 'stone-troll' });
  });

  test('a blow that glances off a ghost teaches the lantern again, once', () => {
    changeSettings({ taught: { ...UNTAUGHT, lantern: true } });
    const unit = meet('ship-ghost', 3, { fighting: true });
    const glance = { hit: { unit, by: HERO, amount: 1, glancing: true } } as Update;
    expect(hint.value).toBeNull();
    hear(glance);
    expect(hint.value).toEqual({ verb: 'lantern', creature: 'ship-ghost' });
    dismissHint();
    hear(glance);
    expect(hint.value).toBeNull();
  });

  test('cutting is taught by the rope, and not by the spider that hangs from it', () => {
    changeSettings({ taught: { ...UNTAUGHT, sneak: true } });
    meet('canopy-spider', 2);
    meet('spider-rope', 6);
    expect(hint.value).toEqual({ verb: 'cut', creature: 'spider-rope' });
  });

  test('a weak point is taught as it opens, ahead of any other hint', () => {
    hear(at('night'));
    meet('living-root', 2);
    const claw = meet('salt-claw', 5);
    expect(hint.value?.verb).not.toBe('weak_point');
    const opening = content.creatures['salt-claw'].weaknesses.flatMap((weakness) => weakness.while ?? []);
    hear(bearing(claw, ...opening));
    expect(hint.value?.verb).toBe('weak_point');
  });
});

test('a horde bears one name at rest, and in a fight only its wounded have bars', () => {
  const billing = new Billing();
  const billed = () =>
    [...world.units.values()]
      .filter((unit) => billing.deservesPlate({ unit, role: roleOf(content, unit.summary.kind) }))
      .map(({ summary }) => summary.unit);
  const crabs = [3, 4, 5].map((x) => meet('tide-crab', x));
  expect(billed()).toEqual([crabs[0]]);
  for (const unit of crabs) hear({ bearing: { unit, bearing: { ...CALM, fighting: true } } });
  const wounded = meet('tide-crab', 6, { fighting: true }, 50);
  meet('living-scarecrow', 2, { stance: 'dormant' });
  expect(billed()).toEqual([wounded]);
});

test('only a stun that turns blows aside is shown as stone', () => {
  const troll = meet('stone-troll', 3);
  const stony = Object.keys(content.statuses).filter((status) => {
    hear(bearing(troll, status));
    const unit = world.units.get(troll);
    return unit && isPetrified(unit.summary);
  });
  expect(stony).toEqual(['out-of-time', 'stone-sleep']);
});

test('a low blow is jumped, and only an elite’s swung blow is parried', () => {
  const blow = content.skills['heavy-blow'];
  expect(counterTo({ ...blow, low: true }, true)).toBe('jump');
  expect([counterTo(blow, true), counterTo(blow, false)]).toEqual(['parry', null]);
  expect(counterTo({ ...blow, aim: 'ground' }, true)).toBeNull();
  expect(counterTo({ ...blow, missile_speed: 20 }, true)).toBeNull();
});

test('a noise is placed by the way that the camera looks', () => {
  const [north, east] = [Math.PI, Math.PI / 2];
  expect([sideOf(0, -9, north), sideOf(9, 0, north), sideOf(0, 9, north), sideOf(-9, 0, north)]).toEqual([
    'ahead',
    'right',
    'behind',
    'left',
  ]);
  expect([sideOf(9, 1, east), sideOf(1, -9, east)]).toEqual(['ahead', 'left']);
});
