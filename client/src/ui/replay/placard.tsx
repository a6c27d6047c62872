// Says that this is a replay and of what, and holds the ways out of it.

import type { Programme } from '../../generated/Programme';
import type { Subject } from '../../generated/Subject';
import { goBack, leaveReplay } from '../../state/replay/controls';
import { isSpectating } from '../../state/replay/showing';
import { toggleWindow } from '../../state/windows';
import { keyLabel } from '../key-label';
import { GLYPHS, Icon } from '../parts/icon';
import { say } from '../text';
import { sayTime } from './marks';

function saySubject(subject: Subject): string {
  if ('boss' in subject) return say(`boss-${subject.boss}`);
  if ('dungeon' in subject) return say(`dungeon-${subject.dungeon}`);
  if ('creature' in subject) return say(`creature-${subject.creature}`);
  return say('replay-wave', { wave: subject.wave });
}

function sayResult({ billing: { subject, won, length }, foe_health }: Programme): string {
  const time = sayTime(length);
  // A bout on the dummy ends with both still standing.
  const isBout = 'creature' in subject && Boolean(foe_health.at(-1));
  return won && !isBout ? say('replay-won', { time }) : say('replay-lasted', { time });
}

export function Placard({ programme }: { programme: Programme }) {
  const { billing, seed } = programme;
  const leaveKey = <kbd>{keyLabel('replay')}</kbd>;
  return (
    <section class="replay-placard panel solid" aria-label={say('replay-title')}>
      <p class="replay-kind row" role="status">
        <Icon id={GLYPHS.replay} />
        {isSpectating.value ? say('replay-title') : say('replay-taken-over')}
      </p>
      <h2>{saySubject(billing.subject)}</h2>
      <p class="replay-facts">
        <span>{sayResult(programme)}</span>
        {seed !== null && <span class="replay-seed">{say('replay-seed', { seed })}</span>}
      </p>
      <small class="muted">{say('replay-pays-nothing')}</small>
      {!isSpectating.value && (
        <button type="button" class="button" onClick={goBack}>
          {say('replay-go-back')}
          {leaveKey}
        </button>
      )}
      <div class="row">
        <button type="button" class="button grow" onClick={leaveReplay}>
          {say('replay-leave')}
          {isSpectating.value && leaveKey}
        </button>
        <button
          type="button"
          class="button"
          aria-label={say('window-settings')}
          aria-haspopup="dialog"
          onClick={() => toggleWindow('settings')}
        >
          <Icon id={GLYPHS.settings} />
        </button>
      </div>
    </section>
  );
}
