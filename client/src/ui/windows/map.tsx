// The map of the island, to zoom and to drag.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Land } from '../../generated/Land';
import { lairs } from '../../state/game';
import { live } from '../../state/live';
import { land } from '../../state/session';
import { content } from '../content';
import { useEveryFrame } from '../every-frame';
import { Crown } from '../map/crown';
import { sayDanger } from '../map/danger';
import { HeroArrow } from '../map/hero-arrow';
import { islandPicture, seaColour } from '../map/island-picture';
import { panned, type View, WHOLE_ISLAND, zoomed } from '../map/view';
import { GLYPHS, Icon } from '../parts/icon';
import { Window } from '../parts/window';
import { say } from '../text';

const ZOOM_STEP = 1.4;
const WHEEL_PIXELS_PER_STEP = 120;
const HERO_ZOOM = 2.5;
const KEY_PANS: Record<string, [number, number]> = {
  ArrowLeft: [-0.1, 0],
  ArrowRight: [0.1, 0],
  ArrowUp: [0, -0.1],
  ArrowDown: [0, 0.1],
};

type On<E> = E & { currentTarget: HTMLElement };

export function MapWindow() {
  const [view, setView] = useState<View>(WHOLE_ISLAND);
  const island = land.value;
  if (!island) return null;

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
  const findHero = () => {
    const { x = 0, z = 0 } = live.hero() ?? {};
    setView(panned({ x: shareOf(island, x), y: shareOf(island, z), zoom: HERO_ZOOM }, 0, 0));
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
          <button type="button" class="button square" aria-label={say('map-find-hero')} onClick={findHero}>
            <Icon id={GLYPHS.locate} />
          </button>
        </div>
      </div>
    </Window>
  );
}

function shareOf(island: Land, coordinate: number): number {
  return coordinate / island.ground.size + 0.5;
}

function Chart({ island, view }: { island: Land; view: View }) {
  const paper = useRef<HTMLDivElement>(null);
  const heroPin = useRef<HTMLDivElement>(null);
  const picture = islandPicture.value;
  const percent = (coordinate: number) => `${shareOf(island, coordinate) * 100}%`;
  const at = ([x, z]: [number, number]) => ({ left: percent(x), top: percent(z) });

  useLayoutEffect(() => paper.current?.replaceChildren(picture ?? ''), [picture]);
  useEveryFrame(() => {
    const hero = live.hero();
    if (hero && heroPin.current) heroPin.current.style.translate = `${percent(hero.x)} ${percent(hero.z)}`;
  });

  const { places, bosses } = content();
  const isLair = (id: string) => Object.values(bosses).some(({ clearing }) => clearing === id);
  return (
    <div
      class="chart"
      style={{ height: `${view.zoom * 100}%`, translate: `${-view.x * 100}% ${-view.y * 100}%` }}
    >
      <div class="paper" ref={paper} />
      {Object.entries(island.centres).map(([id, centre]) => {
        const place = places[id];
        if (!place || isLair(id)) return null;
        return (
          <p key={id} class={place.safe ? 'place-label town' : 'place-label'} style={at(centre)}>
            {say(`place-${id}`)} <small>{sayDanger(place)}</small>
          </p>
        );
      })}
      {lairs.value.map((lair) => (
        <p key={lair.boss} class="lair-label" style={at(lair.at)}>
          <Crown lair={lair} />
        </p>
      ))}
      <div class="hero-pin" ref={heroPin}>
        <HeroArrow />
      </div>
    </div>
  );
}
