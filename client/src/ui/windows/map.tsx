// The map of the island, to zoom and to drag.

import { useLayoutEffect, useState } from 'preact/hooks';
import type { Land } from '../../generated/Land';
import { lairs, place } from '../../state/game';
import { live } from '../../state/live';
import { localMarker } from '../../state/waypoint';
import { mapFocus } from '../../state/windows';
import { AMENITIES, AmenityMark } from '../map/amenities';
import { Chart, shareOf } from '../map/chart';
import { seaColour } from '../map/island-picture';
import { closeUp, framing, panned, type View, zoomed } from '../map/view';
import { GLYPHS, Icon } from '../parts/icon';
import { Window } from '../parts/window';
import { say } from '../text';

const ZOOM_STEP = 1.4;
const WHEEL_PIXELS_PER_STEP = 120;
const KEY_PANS: Record<string, [number, number]> = {
  ArrowLeft: [-0.1, 0],
  ArrowRight: [0.1, 0],
  ArrowUp: [0, -0.1],
  ArrowDown: [0, 0.1],
};

type On<E> = E & { currentTarget: HTMLElement };

function spotOn(island: Land, [x, z]: [number, number]) {
  return { x: shareOf(island, x), y: shareOf(island, z) };
}

/** Shows the hero with the nearest of `sights`. In a town, with nothing to see beyond it, it shows the streets. */
function aroundHero(island: Land, sights: [number, number][]): View {
  const { x = 0, z = 0 } = live.hero() ?? {};
  const gap = ([east, south]: [number, number]) => Math.hypot(east - x, south - z);
  const [hero, sight = [x, z]] = [spotOn(island, [x, z]), sights.toSorted((a, b) => gap(a) - gap(b))[0]];
  const town = place.peek();
  return town?.safe && gap(sight) < town.radius ? closeUp(hero) : framing(hero, spotOn(island, sight));
}

function firstView(island: Land): View {
  const [focus, marker] = [mapFocus.peek(), localMarker.peek()];
  if (focus) return closeUp(spotOn(island, focus));
  return aroundHero(island, marker ? [marker.at] : lairs.peek().map(({ at }) => at));
}

export function MapWindow({ island }: { island: Land }) {
  const [view, setView] = useState(() => firstView(island));
  useLayoutEffect(() => {
    mapFocus.value = null;
  }, []);

  const drag = ({ currentTarget, pointerId, movementX, movementY }: On<PointerEvent>) => {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const side = currentTarget.clientHeight;
    setView((old) => panned(old, -movementX / side, -movementY / side));
  };
  const wheel = ({ currentTarget, clientX, clientY, deltaY }: On<WheelEvent>) => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const factor = ZOOM_STEP ** (-deltaY / WHEEL_PIXELS_PER_STEP);
    setView((old) =>
      zoomed(old, factor, (clientX - left - width / 2) / height, (clientY - top) / height - 0.5),
    );
  };
  const press = ({ key }: KeyboardEvent) => setView(panned(view, ...(KEY_PANS[key] ?? [0, 0])));

  return (
    <Window name="map" title={`${say('window-map')} · ${say(`island-${island.island}`)}`}>
      <div class="atlas" onKeyDownCapture={press}>
        <div
          class="atlas-frame"
          style={{ background: seaColour.value }}
          onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
          onPointerMove={drag}
          onWheel={wheel}
        >
          <Chart island={island} view={view} />
        </div>
        <div class="stack">
          <button
            type="button"
            class="button square"
            aria-label={say('map-zoom-in')}
            onClick={() => setView(zoomed(view, ZOOM_STEP))}
          >
            +
          </button>
          <button
            type="button"
            class="button square"
            aria-label={say('map-zoom-out')}
            onClick={() => setView(zoomed(view, 1 / ZOOM_STEP))}
          >
            −
          </button>
          <button
            type="button"
            class="button square"
            aria-label={say('map-find-hero')}
            onClick={() => setView(aroundHero(island, []))}
          >
            <Icon id={GLYPHS.locate} />
          </button>
        </div>
      </div>
      <ul class="legend">
        <li class="row">
          <span class="quest-mark">!</span> {say('map-offer')}
        </li>
        {AMENITIES.map((amenity) => (
          <li key={amenity} class="row">
            <AmenityMark amenity={amenity} /> {say(`amenity-${amenity}`)}
          </li>
        ))}
        <li class="row">
          <i class="member-dot" /> {say('window-party')}
        </li>
      </ul>
    </Window>
  );
}
