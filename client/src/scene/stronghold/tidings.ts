// Shows the news of a reign where it happens.

import type { ReignNews } from '../../generated/ReignNews';
import type { Point } from '../../state/stronghold';
import { world } from '../../state/world';
import { sayNumber } from '../../ui/text';
import type { Effects } from '../effects/effects';
import type { Chests } from './chests';
import { USUAL_RADIUS } from './edifice';
import type { Estate } from './estate';
import type { FloatStyle, Floats } from './floats';
import type { Lookout } from './lookout';

/** Sums spring from this far above the ground. */
const SUM_HEIGHT = 3;
/** With this many beats playing, an adventurer's small doings go without theirs. */
const BUSY = 50;
/** How far outside the picture something may be, and still be seen or heard. */
const MARGIN = 8;

interface Cast {
  lookout: Lookout;
  /** Those that keep the page's time, since a ruler builds in a pause too. They are silent. */
  effects: Effects;
  estate: Estate;
  chests: Chests;
  floats: Floats;
}

export function showTidings({ lookout, effects, estate, chests, floats }: Cast, news: ReignNews): void {
  const { pack, audio, surfaceAt } = lookout.venue;
  const cues = pack.cues.stronghold;
  const spotAt = ([x, z]: Point) => ({ x, y: surfaceAt(x, z), z });
  const cue = (visual: string | null | undefined, at: Point, size = 1) => {
    if (!visual || !lookout.frames(...at, MARGIN)) return;
    effects.release(visual, spotAt(at), size);
    audio.play(pack.visuals[visual]?.release?.sound ?? '', spotAt(at));
  };
  const cueOn = (visual: string | null | undefined, { building, at }: { building: string; at: Point }) =>
    cue(visual, at, (pack.buildings[building]?.radius ?? USUAL_RADIUS) / USUAL_RADIUS);
  const cueSmall = (visual: string | null | undefined, at: Point) => effects.load < BUSY && cue(visual, at);
  const count = ({ gold, at }: { gold: number; at: Point }, style: FloatStyle) =>
    gold > 0 &&
    floats.add(spotAt(at), SUM_HEIGHT, `${style === 'loss' ? '−' : '+'}${sayNumber(gold)}`, style);

  if ('touched' in news) chests.expect(news.touched.spots);
  else if ('founded' in news) cueOn(cues?.founded, news.founded);
  else if ('built' in news) cueOn(cues?.built, news.built);
  else if ('repaired' in news) cueOn(cues?.built, news.repaired);
  else if ('razed' in news) cueOn(cues?.razed, news.razed);
  else if ('recruited' in news) cueSmall(cues?.recruited, news.recruited.at);
  else if ('unmasked' in news) cue(cues?.unmasked, news.unmasked.at);
  else if ('stolen' in news) count(news.stolen, 'loss');
  else if ('warped' in news) for (const at of [news.warped.from, news.warped.to]) cueSmall(cues?.portal, at);
  else if ('bought' in news) {
    cueSmall(cues?.bought, news.bought.at);
    count(news.bought, 'trade');
  } else if ('looted' in news) {
    cue(cues?.chest, news.looted.at);
    count(news.looted, 'gain');
  } else if ('claimed' in news) {
    cue(cues?.claimed, news.claimed.at);
    count(news.claimed, 'gain');
  } else if ('taxed' in news && news.taxed.gold > 0) {
    const seat = estate.find(world.welcome?.you);
    if (seat) floats.add(seat.feet, seat.height / 2, `+${sayNumber(news.taxed.gold)}`, 'gain');
  }
}
