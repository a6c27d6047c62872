// The player's party, wherever its members are, and what can be asked of it.

import { computed, signal } from '@preact/signals';
import type { MemberStanding } from '../generated/MemberStanding';
import type { Party } from '../generated/Party';
import type { PartyRequest } from '../generated/PartyRequest';
import { outbox, world } from './world';

export const PARTY_SIZE = 4;

export interface PartyMember {
  name: string;
  online: boolean;
  isLeader: boolean;
  isYou: boolean;
  /** As last heard, for one who is offline. */
  standing: MemberStanding;
}

export interface Invitation {
  from: string;
  /** The tick of `live.tick()` at which it lapses. */
  until: number;
}

const roll = signal<Party | null>(null);
const standings = signal<ReadonlyMap<string, MemberStanding>>(new Map());
const ownName = signal<string | null>(null);

/** In the order in which they joined, the player included. Empty without a party. */
export const members = computed((): PartyMember[] =>
  (roll.value?.members ?? []).flatMap(({ name, online }) => {
    const standing = standings.value.get(name);
    const [isLeader, isYou] = [name === roll.value?.leader, name === ownName.value];
    return standing ? [{ name, online, isLeader, isYou, standing }] : [];
  }),
);
export const inParty = computed(() => roll.value !== null);
export const isLeader = computed(() => roll.value?.leader === ownName.value);
/** Whether the player has no party, or leads one with room. */
export const mayInvite = computed(
  () => !roll.value || (isLeader.value && roll.value.members.length < PARTY_SIZE),
);
/** The one that awaits the player's answer. */
export const invitation = signal<Invitation | null>(null);

/** A member's hero, while it is in sight. That changes without notice, so ask when it is wanted. */
export function unitOf({ standing: { island, unit } }: PartyMember): number | undefined {
  return island === world.welcome?.island && world.units.has(unit) ? unit : undefined;
}

function ask(request: PartyRequest): void {
  outbox.send({ party: request });
}

/** Whatever is refused comes back as an ordinary refusal. */
export const party = {
  invite(name: string): void {
    if (name.trim()) ask({ invite: { name: name.normalize() } });
  },
  accept(): void {
    if (invitation.value) ask({ accept: { from: invitation.value.from } });
  },
  decline(): void {
    if (invitation.value) ask({ decline: { from: invitation.value.from } });
  },
  leave: () => ask('leave'),
  dismiss: (name: string) => ask({ dismiss: { name } }),
  promote: (name: string) => ask({ promote: { name } }),
};

export function forgetParty(): void {
  roll.value = null;
  standings.value = new Map();
  invitation.value = null;
}

world.listen({
  welcome: forgetParty,
  appeared({ unit, kind }) {
    if (unit === world.welcome?.you && 'hero' in kind) ownName.value = kind.hero.name;
  },
  party(current) {
    roll.value = current;
    const isMember = ([name]: [string, MemberStanding]) => current?.members.some((one) => one.name === name);
    standings.value = new Map([...standings.value].filter(isMember));
  },
  standing({ name, standing }) {
    standings.value = new Map(standings.value).set(name, standing);
  },
  invitation(offered, tick) {
    invitation.value = offered && { from: offered.from, until: tick + offered.lapses_in };
  },
});
