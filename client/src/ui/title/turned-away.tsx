// The screen of a player whom the server has put out, or has no room for.

import type { Ban } from '../../generated/Ban';
import type { Emblem } from '../../generated/Emblem';
import { account } from '../../state/account';
import { language } from '../../state/language';
import { type Rebuff, session } from '../../state/session';
import { GLYPHS } from '../parts/icon';
import { Verdict } from '../parts/verdict';
import { say } from '../text';
import { SignOut } from '../windows/account';

const EMBLEMS: Record<Rebuff, Emblem> = {
  kicked: { icon: GLYPHS.farewell, colour: '#c9722c' },
  banned: { icon: GLYPHS.locked, colour: '#b83a3c' },
  full: { icon: GLYPHS.party, colour: '#5a4790' },
};

export function TurnedAway({ rebuff }: { rebuff: Rebuff }) {
  const identity = session.value?.account;
  return (
    <div class="splash turned-away">
      <Verdict
        emblem={EMBLEMS[rebuff]}
        title={say(`rebuff-${rebuff}`)}
        action={say(`rebuff-${rebuff}.action`)}
        onAccept={() => account.resume()}
      >
        {identity?.ban && <Sentence ban={identity.ban} />}
        <p class="muted">{say(`rebuff-${rebuff}.about`)}</p>
      </Verdict>
      {identity?.ban && <SignOut guest={identity.guest} />}
    </div>
  );
}

function Sentence({ ban: { until, reason } }: { ban: Ban }) {
  const format = new Intl.DateTimeFormat(language.value, { dateStyle: 'long', timeStyle: 'short' });
  return (
    <>
      <p>{until === null ? say('ban-for-ever') : say('ban-until', { time: format.format(until * 1000) })}</p>
      {reason && (
        <blockquote class="well prose" dir="auto">
          {reason}
        </blockquote>
      )}
    </>
  );
}
