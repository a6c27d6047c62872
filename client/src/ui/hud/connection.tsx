// Tells the player when this page is not in the game.

import { account } from '../../state/account';
import { phase } from '../../state/session';
import { GLYPHS, Icon } from '../parts/icon';
import { Verdict } from '../parts/verdict';
import { say } from '../text';

const EMBLEM = { icon: GLYPHS.disconnected, colour: '#5a4790' };

export function Connection() {
  if (phase.value === 'reconnecting') {
    return (
      <p class="reconnecting panel row" role="alert">
        <Icon id={GLYPHS.disconnected} />
        {say('connection-lost')}
      </p>
    );
  }
  if (phase.value !== 'replaced') return null;
  return (
    <div class="curtain absent">
      <Verdict
        emblem={EMBLEM}
        title={say('connection-replaced')}
        action={say('connection-resume')}
        onAccept={() => account.resume()}
      >
        <p class="muted">{say('connection-replaced.about')}</p>
      </Verdict>
    </div>
  );
}
