// The reign's clock, the buttons that set its pace, and the sign that it is paused.

import type { ActionName } from '../../../input/actions';
import { PACES, reignSeconds, setPace, togglePause } from '../../../state/stronghold';
import { keyLabel } from '../../key-label';
import { minutesAndSeconds } from '../../parts/countdown';
import { TipButton } from '../../parts/tooltip';
import { say } from '../../text';
import { coached } from '../guide/progress';

export function Pace({ pace, hasEnded }: { pace: number; hasEnded: boolean }) {
  return (
    <fieldset class="hold-pace panel" aria-label={say('hold-pace')} disabled={hasEnded}>
      <Clock />
      <TipButton
        aria-label={say('hold-pause')}
        aria-pressed={pace === 0}
        tip={withKey(say('hold-pause'), 'pause')}
        onClick={togglePause}
      >
        <span class="hold-bars" />
      </TipButton>
      {PACES.map((each) => (
        <TipButton
          key={each}
          aria-pressed={pace === each}
          tip={withKey(say('hold-pace.times', { pace: each }), `pace-${each}`)}
          onClick={() => setPace(each)}
          {...coached(each === 1 ? 'resume' : 'hasten')}
        >
          {each}×
        </TipButton>
      ))}
    </fieldset>
  );
}

function withKey(words: string, action: ActionName): string {
  return `${words} (${keyLabel(action)})`;
}

function Clock() {
  return (
    <span class="hold-clock" role="timer" aria-label={say('hold-tally-time')}>
      {minutesAndSeconds(reignSeconds.value)}
    </span>
  );
}

export function Paused() {
  return (
    <button type="button" class="hold-paused panel" onClick={togglePause}>
      <span class="hold-bars" />
      {say('hold-paused')}
      <kbd>{keyLabel('pause')}</kbd>
    </button>
  );
}
