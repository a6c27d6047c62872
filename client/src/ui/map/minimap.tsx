// The round map in the corner, with the name of the place beneath it.

import { useRef } from 'preact/hooks';
import type { Lair } from '../../generated/Lair';
import { lairs, place } from '../../state/game';
import { live } from '../../state/live';
import { land } from '../../state/session';
import { toggleWindow } from '../../state/windows';
import { useEveryFrame } from '../every-frame';
import { barredBossId } from '../hud/barred-boss';
import { GLYPHS, Icon } from '../parts/icon';
import { say } from '../text';
import { Crown } from './crown';
import { isLair, sayDanger } from './danger';
import { HeroArrow } from './hero-arrow';
import { MINIMAP_RANGE, paintMinimap } from './minimap-painter';

const PIXELS = 256;
/** A walking hero crosses less than a pixel in this time. */
const TICKS_PER_PAINT = 2;
/** A crown goes no further from the middle, in percent of the map's width, and so clears the compass. */
const FURTHEST_PIN = 37;

function useEveryFewTicks(paint: () => void): void {
  let painted = Number.NaN;
  useEveryFrame(() => {
    const now = Math.floor(live.tick() / TICKS_PER_PAINT);
    if (now !== painted) paint();
    painted = now;
  });
}

export function Minimap() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEveryFewTicks(() => {
    const pen = canvas.current?.getContext('2d');
    const hero = live.hero();
    if (pen && hero) paintMinimap(pen, hero);
  });
  const here = place.value;
  const unannounced = lairs.value.filter(({ boss }) => boss !== barredBossId.value);
  return (
    <section class="minimap" aria-label={say('map-minimap')}>
      <button type="button" aria-label={say('map-open')} onClick={() => toggleWindow('map')}>
        <canvas ref={canvas} width={PIXELS} height={PIXELS} />
        <span class="compass">{say('map-north')}</span>
        {lairs.value.map((lair) => (
          <LairPin key={lair.boss} lair={lair} />
        ))}
        <HeroArrow />
      </button>
      <div class="panel">
        <h2>{here ? say(`place-${here.id}`) : land.value && say(`island-${land.value.island}`)}</h2>
        {!(here && isLair(here)) && <p class="muted">{here ? sayDanger(here) : say('map-wilds')}</p>}
        {unannounced.map((lair) => (
          <Crown key={lair.boss} lair={lair} />
        ))}
      </div>
    </section>
  );
}

/** A lair beyond the map's range is pinned inside the rim, on the side where it lies. */
function LairPin({ lair }: { lair: Lair }) {
  const pin = useRef<HTMLSpanElement>(null);
  useEveryFewTicks(() => {
    const hero = live.hero();
    if (!hero || !pin.current) return;
    const east = lair.at[0] - hero.x;
    const south = lair.at[1] - hero.z;
    const percentPerUnit = Math.min(50 / MINIMAP_RANGE, FURTHEST_PIN / Math.hypot(east, south));
    pin.current.style.translate = `${east * percentPerUnit}% ${south * percentPerUnit}%`;
  });
  return (
    <span class={lair.returns_at === null ? 'lair-pin' : 'lair-pin vacant'} ref={pin}>
      <span class="medal">
        <Icon id={GLYPHS.boss} />
      </span>
    </span>
  );
}
