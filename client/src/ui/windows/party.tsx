// The party window: who is in it, and inviting, leaving, dismissing and handing over the lead.

import { commands } from '../../state/commands';
import { dungeonHere } from '../../state/groups/dungeons';
import {
  inParty,
  isLeader,
  mayInvite,
  members,
  PARTY_SIZE,
  type PartyMember,
  party,
  unitOf,
} from '../../state/party';
import { partyPage } from '../../state/windows';
import { callingOf } from '../calling';
import { content } from '../content';
import { GroupPart } from '../groups/door';
import { Tile } from '../parts/icon';
import { Tabs } from '../parts/tabs';
import { Window } from '../parts/window';
import { LeaderMark } from '../party/frames';
import { Invitation } from '../party/invitation';
import { sayAbsence } from '../party/whereabouts';
import { say } from '../text';
import { percent } from '../tips/figures';
import { Proposal, TradeButton } from '../trade/proposal';

export function PartyWindow() {
  const headcount = inParty.value && <span class="muted">{`${members.value.length} / ${PARTY_SIZE}`}</span>;
  const pages = [
    { id: 'members', title: say('finder-members'), body: <Members /> },
    { id: 'finder', title: say('finder-title'), body: <GroupPart name="Finder" /> },
  ];
  return (
    <Window name="party" aside={headcount}>
      <Invitation />
      <Proposal />
      <Tabs page={partyPage} pages={pages} />
    </Window>
  );
}

function Members() {
  const { party_reach, party_share } = content().ladder.experience;
  return (
    <>
      <p class="muted">
        {say('party-about', { size: PARTY_SIZE, reach: party_reach, share: percent(party_share) })}
      </p>
      {inParty.value && (
        <ul class="entries stack">
          {members.value.map((member) => (
            <MemberEntry key={member.name} member={member} />
          ))}
        </ul>
      )}
      {mayInvite.value && <InviteForm />}
      {inParty.value && (
        <button type="button" class="button" onClick={party.leave}>
          {say('party-leave')}
        </button>
      )}
      {dungeonHere.value && (
        <button type="button" class="button" onClick={() => commands.ask('surface')}>
          {say('delve-leave-dungeon')}
        </button>
      )}
    </>
  );
}

function MemberEntry({ member }: { member: PartyMember }) {
  const { name, standing, online } = member;
  const calling = callingOf(standing);
  const notes = [say('hud-calling', { calling: calling.name, level: standing.level }), sayAbsence(member)];
  return (
    <li class="entry row well wrapping" aria-label={name}>
      <Tile round emblem={calling.emblem} />
      <div class="grow">
        <h3 class="row">
          <span class="clipped">{name}</span> {member.isLeader && <LeaderMark />}
        </h3>
        <small class="muted">{notes.filter(Boolean).join(' · ')}</small>
      </div>
      {!member.isYou && <TradeButton unit={unitOf(member)} />}
      {isLeader.value && !member.isYou && (
        <div class="row">
          <button type="button" class="button" aria-disabled={!online} onClick={() => party.promote(name)}>
            {say('party-promote')}
          </button>
          <button type="button" class="button" onClick={() => party.dismiss(name)}>
            {say('party-dismiss')}
          </button>
        </div>
      )}
    </li>
  );
}

function InviteForm() {
  const send = (event: SubmitEvent & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    party.invite(String(new FormData(event.currentTarget).get('guest')).trim());
    event.currentTarget.reset();
  };
  return (
    <form class="row" onSubmit={send}>
      <input
        class="field grow"
        name="guest"
        required
        autoComplete="off"
        spellcheck={false}
        aria-label={say('party-guest')}
        placeholder={say('party-guest')}
      />
      <button type="submit" class="button primary">
        {say('party-invite')}
      </button>
    </form>
  );
}
