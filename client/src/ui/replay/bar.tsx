// The controls of a replay that is being watched, under its timeline.

import { useRef, useState } from 'preact/hooks';
import type { Programme } from '../../generated/Programme';
import type { ActionName } from '../../input/actions';
import { PACE_RATES } from '../../net/replica';
import { commands } from '../../state/commands';
import {
  choosePace,
  chosenPace,
  isPaused,
  moment,
  PACES,
  STEP_SECONDS,
  takeOver,
} from '../../state/replay/controls';
import { outcome } from '../../state/replay/outcome';
import { useEveryFrame } from '../every-frame';
import { keyLabel } from '../key-label';
import { Tile } from '../parts/icon';
import { Option } from '../parts/option';
import { TipButton } from '../parts/tooltip';
import { say } from '../text';
import { highlightNear, kindOf, MARK_EMBLEMS, sayTime, sayTurning } from './marks';
import { Timeline } from './timeline';

/** Outlines in a box 24 square. */
const SIGNS = {
  play: 'M7 4v16l13-8Z',
  pause: 'M6 5h4v14H6ZM14 5h4v14h-4Z',
  back: 'M12 6v12l-9-6ZM21 6v12l-9-6Z',
  forward: 'M12 6v12l9-6ZM3 6v12l9-6Z',
  previous: 'M5 6h3v12H5ZM19 6v12l-10-6Z',
  next: 'M16 6h3v12h-3ZM5 6v12l10-6Z',
};
const FRACTIONS: Record<number, string> = { 0.25: '¼', 0.5: '½' };

export function Bar({ programme }: { programme: Programme }) {
  const seconds = STEP_SECONDS;
  return (
    <section class="replay-bar panel solid" aria-label={say('replay-controls')}>
      <Timeline programme={programme} />
      <div class="replay-transport row">
        <Control action="replay-previous" sign="previous" label={say('replay-previous')} />
        <Control action="replay-back" sign="back" label={say('replay-back', { seconds })} />
        <Control
          action="replay-pause"
          sign={isPaused.value ? 'play' : 'pause'}
          label={isPaused.value ? say('replay-play') : say('replay-pause')}
        />
        <Control action="replay-forward" sign="forward" label={say('replay-forward', { seconds })} />
        <Control action="replay-next" sign="next" label={say('replay-next')} />
      </div>
      <Time programme={programme} />
      <Commentary programme={programme} />
      <Paces />
      <button
        type="button"
        class="button primary replay-take-over"
        aria-disabled={outcome.value === 'fallen'}
        onClick={takeOver}
      >
        {say('replay-take-over')}
        <kbd>{keyLabel('replay-take-over')}</kbd>
      </button>
    </section>
  );
}

function Control({ action, sign, label }: { action: ActionName; sign: keyof typeof SIGNS; label: string }) {
  return (
    <TipButton
      class={`button ${action}`}
      aria-label={label}
      tip={`${label} (${keyLabel(action)})`}
      onClick={() => commands.perform(action)}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={SIGNS[sign]} />
      </svg>
    </TipButton>
  );
}

function Time({ programme: { first, last } }: { programme: Programme }) {
  const face = useRef<HTMLElement>(null);
  useEveryFrame(() => {
    const time = sayTime(Math.min(moment(), last) - first);
    if (face.current && face.current.textContent !== time) face.current.textContent = time;
  });
  return (
    <p class="replay-time" role="timer">
      <b ref={face} /> / {sayTime(last - first)}
    </p>
  );
}

/** Names the highlight at hand, and between two says what the lines are. */
function Commentary({ programme }: { programme: Programme }) {
  const [near, setNear] = useState(() => highlightNear(programme, moment()));
  useEveryFrame(() => setNear(highlightNear(programme, moment())));
  return (
    <p class="replay-commentary row">
      {near ? (
        <>
          <Tile round emblem={MARK_EMBLEMS[kindOf(near.what)]} />
          <span class="clipped">{sayTurning(near.what)}</span>
        </>
      ) : (
        <>
          <span class="replay-key replay-hero muted">{say('replay-hero-health')}</span>
          <span class="replay-key replay-foe muted">{say('replay-foe-health')}</span>
        </>
      )}
    </p>
  );
}

function Paces() {
  return (
    <div class="choices replay-paces" role="radiogroup" aria-label={say('replay-pace')}>
      {PACES.map((pace) => {
        const label = `${FRACTIONS[PACE_RATES[pace]] ?? PACE_RATES[pace]}×`;
        return (
          <Option
            key={pace}
            group="replay-pace"
            label={label}
            chosen={pace === chosenPace.value}
            onChoose={() => choosePace(pace)}
          >
            {label}
          </Option>
        );
      })}
    </div>
  );
}
