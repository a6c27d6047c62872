// Says that the hero has fallen or the foe is dead, and offers the way back.

import type { Programme } from '../../generated/Programme';
import { cueOf, goBack, play, seek, tryAgain } from '../../state/replay/controls';
import { outcome } from '../../state/replay/outcome';
import { isSpectating } from '../../state/replay/showing';
import { GLYPHS, Tile } from '../parts/icon';
import { say } from '../text';
import { sayTurning } from './marks';

const EMBLEMS = {
  fallen: { icon: GLYPHS.death, colour: '#a02434' },
  won: { icon: GLYPHS.boss, colour: '#b8862c' },
};

export function Ending({ programme }: { programme: Programme }) {
  const end = outcome.value;
  if (!end) return null;
  const fall = isSpectating.value && end === 'fallen' ? fallIn(programme) : undefined;
  const watchFrom = (tick: number) => {
    seek(tick);
    play();
  };
  return (
    <section class="replay-ending panel solid row" role="status">
      <Tile round emblem={EMBLEMS[end]} />
      <div class="grow">
        <h2>{end === 'won' ? say('banner-victory') : say('replay-fallen')}</h2>
        {fall && <p class="muted">{sayTurning(fall.what)}</p>}
      </div>
      <div class="replay-choices row">
        {isSpectating.value ? (
          <>
            {fall && <Choice label={say('replay-see-the-blow')} onClick={() => watchFrom(cueOf(fall))} />}
            <Choice label={say('replay-from-the-start')} onClick={() => watchFrom(programme.first)} />
          </>
        ) : (
          <>
            <Choice label={say('replay-try-again')} onClick={tryAgain} />
            <Choice label={say('replay-go-back')} onClick={goBack} />
          </>
        )}
      </div>
    </section>
  );
}

function fallIn({ highlights }: Programme) {
  return highlights.findLast(({ what }) => typeof what === 'object' && 'fell' in what);
}

function Choice({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    <button type="button" class="button" onClick={onClick}>
      {label}
    </button>
  );
}
