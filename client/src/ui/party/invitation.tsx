// Invitations to a party: the one that awaits the player's answer, and the button that sends one.

import { hero } from '../../state/game';
import { invitation, mayInvite, members, party } from '../../state/party';
import { ConductButton } from '../conduct/button';
import { Countdown } from '../parts/countdown';
import { GLYPHS, Icon } from '../parts/icon';
import { say, sayUnit } from '../text';

export function Invitation() {
  if (!invitation.value) return null;
  const { from, until } = invitation.value;
  return (
    <section class="invitation panel stack solid" aria-label={say('party-invitation')}>
      <p class="row">
        <Icon id={GLYPHS.party} />
        <span class="grow" role="alert">
          {say('party-invites-you', { name: from })}
        </span>
        <span class="muted">
          <Countdown until={until} />
        </span>
      </p>
      <div class="row">
        <button type="button" class="button primary grow" onClick={party.accept}>
          {say('party-accept')}
        </button>
        <button type="button" class="button grow" onClick={party.decline}>
          {say('party-decline')}
        </button>
        <ConductButton name={from} />
      </div>
    </section>
  );
}

export function InviteButton({ name }: { name: string }) {
  const isOwn = hero.value !== null && sayUnit(hero.value.kind) === name;
  if (isOwn || !mayInvite.value || members.value.some((member) => member.name === name)) return null;
  return (
    <button
      type="button"
      class="button"
      aria-label={say('party-invite-target')}
      onClick={() => party.invite(name)}
    >
      <Icon id={GLYPHS.party} />
      {say('party-invite')}
    </button>
  );
}
