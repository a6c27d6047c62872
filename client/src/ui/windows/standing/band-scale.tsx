// The five bands in a row, with a pin where some points lie.

import type { Band } from '../../../generated/Band';
import { say } from '../../text';
import { BANDS, type Floors, nextBand, placeOnScale } from './esteem';

export function BandName({ band }: { band: Band }) {
  return <span class={`band-name band-${band}`}>{say(`band-${band}`)}</span>;
}

export function sayNextBand(points: number, floors: Floors): string {
  const next = nextBand(points, floors);
  if (!next) return say('standing-points', { points });
  return say('standing-points.short', { points, missing: next.missing, band: say(`band-${next.band}`) });
}

export function BandScale({ points, band, floors }: { points: number; band: Band; floors: Floors }) {
  return (
    <span
      class="band-scale"
      role="img"
      aria-label={sayNextBand(points, floors)}
      style={{ '--share': placeOnScale(points, floors) }}
    >
      {BANDS.map((each) => (
        <i key={each} class={each === band ? `band-${each} reached` : `band-${each}`} />
      ))}
    </span>
  );
}
