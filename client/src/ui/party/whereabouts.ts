// Where a member of the party is, as seen from the player's hero.

import { computed } from '@preact/signals';
import { members, type PartyMember, unitOf } from '../../state/party';
import { land } from '../../state/session';
import { distanceFromHero, world } from '../../state/world';
import { content } from '../content';
import { say } from '../text';

export const companions = computed(() => members.value.filter(({ isYou }) => !isYou));

export function isOnThisIsland({ online, standing }: PartyMember): boolean {
  return online && standing.island === land.value?.island;
}

/** Where the member is drawn, or out of sight where they were last heard of. */
export function spotOf(member: PartyMember): readonly [number, number] {
  const unit = world.units.get(unitOf(member) ?? -1);
  return unit ? [unit.x, unit.z] : member.standing.at;
}

/** Why a member would not share in a kill made here, or null if they would. */
export function sayAbsence(member: PartyMember): string | null {
  if (!member.online) return say('party-offline');
  if (!isOnThisIsland(member)) return say(`island-${member.standing.island}`);
  return distanceFromHero(...spotOf(member)) > content().ladder.experience.party_reach
    ? say('party-far')
    : null;
}
