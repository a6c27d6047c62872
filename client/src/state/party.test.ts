// What the page makes of the server's news of a party.

import { beforeEach, expect, test } from 'vitest';
import type { MemberStanding } from '../generated/MemberStanding';
import type { Update } from '../generated/Update';
import { invitation, isLeader, mayInvite, members, unitOf } from './party';
import { world } from './world';

const vitals = { health: 9, max_health: 9, shield: 0 };

function hear(...updates: Update[]): void {
  world.apply({ tick: 100, updates });
}

function arrival(island: string): Update[] {
  const motion = { at: [0, 0], velocity: [0, 0], facing: 0 } satisfies Record<
    string,
    number | [number, number]
  >;
  const bearing = {
    fighting: false,
    returning: false,
    taunted: false,
    phase: 1,
    statuses: [],
    stance: 'upright',
  };
  const kind = { hero: { class: 'mage', name: 'Iara', job: null, gear: [] } };
  return [
    { welcome: { you: 1, island, reach: 4 } },
    { appeared: { unit: 1, kind, level: 1, motion, vitals, bearing } },
  ];
}

function roll(leader: string, ...others: string[]): Update {
  return { party: { leader, members: [leader, ...others].map((name) => ({ name, online: true })) } };
}

function standing(name: string, island: string): Update {
  const hero = { class: 'mage', job: null, level: 1, vitals, mana: 1, max_mana: 1 };
  return { standing: { name, standing: { ...hero, island, at: [0, 0], unit: 1 } satisfies MemberStanding } };
}

beforeEach(() => hear(...arrival('bosque')));

test('a member is shown once it is known how they fare, and one who left is not shown stale', () => {
  const shown = () => members.value.map(({ name }) => name);
  hear(roll('Iara', 'Bento'), standing('Iara', 'bosque'));
  expect(shown()).toEqual(['Iara']);
  hear(standing('Bento', 'ermo'));
  expect(shown()).toEqual(['Iara', 'Bento']);
  hear(roll('Iara', 'Caio'), roll('Iara', 'Caio', 'Bento'));
  expect(shown()).toEqual(['Iara']);
});

test('a unit on another island is not taken for the one here that has its key', () => {
  hear(roll('Iara', 'Bento'), standing('Iara', 'bosque'), standing('Bento', 'ermo'));
  expect(members.value.map(unitOf)).toEqual([1, undefined]);
});

test('only a leader with room, or someone with no party, may invite', () => {
  expect([isLeader.value, mayInvite.value]).toEqual([false, true]);
  hear(roll('Bento', 'Iara'));
  expect([isLeader.value, mayInvite.value]).toEqual([false, false]);
  hear(roll('Iara', 'Bento', 'Caio'));
  expect([isLeader.value, mayInvite.value]).toEqual([true, true]);
  hear(roll('Iara', 'Bento', 'Caio', 'Duda'));
  expect(mayInvite.value).toBe(false);
});

test('a welcome forgets the party and the invitation, which a restarted server no longer has', () => {
  hear(roll('Iara', 'Bento'), standing('Bento', 'ermo'), { invitation: { from: 'Caio', lapses_in: 900 } });
  expect(invitation.value).toEqual({ from: 'Caio', until: 1000 });
  hear(...arrival('bosque'));
  expect([members.value, invitation.value]).toEqual([[], null]);
});
