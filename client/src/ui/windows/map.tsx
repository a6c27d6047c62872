// The map of the island, to zoom and to drag.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Land } from '../../generated/Land';
import { nearestLair, place } from '../../state/game';
import { contestGround } from '../../state/groups/contest';
import { dungeonHere, gates, inTown, markedLairs } from '../../state/groups/dungeons';
import { pingAt } from '../../state/groups/pings';
import { live } from '../../state/live';
import { inParty } from '../../state/party';
import { localMarker } from '../../state/waypoint';
import { mapFocus } from '../../state/windows';
import { content } from '../content';
import { AMENITIES, AmenityMark } from '../map/amenities';
import { Chart, shareOf } from '../map/chart';
import { BossMedal } from '../map/crown';
import { GateMedal } from '../map/group-marks';
import { seaColour } from '../map/island-picture';
import { closeUp, framing, panned, type View, zoomed } from '../map/view';
import { GLYPHS, Icon } from '../parts/icon';
import { Window } from '../parts/window';
import { say } from '../text';

const ZOOM_STEP = 1.4;
const WHEEL_PIXELS_PER_STEP = 120;
/** A press that strays further, in pixels, is a drag and not a click. */
const DRAG_THRESHOLD = 6;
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
  return town && inTown.peek() && gap(sight) < town.radius
    ? closeUp(hero)
    : framing(hero, spotOn(island, sight));
}

function wholeDungeon(island: Land): View {
  const centres = Object.values(island.centres);
  const corner = (pick: typeof Math.min) =>
    spotOn(island, [pick(...centres.map(([x]) => x)), pick(...centres.map(([, z]) => z))]);
  return framing(corner(Math.min), corner(Math.max));
}

/** Marks for the party the spot of the chart that was clicked. */
function pingChart({ ground }: Land, { currentTarget, clientX, clientY }: On<PointerEvent>): void {
  const chart = currentTarget.firstElementChild?.getBoundingClientRect();
  if (!chart) return;
  const [x, z] = [(clientX - chart.left) / chart.width - 0.5, (clientY - chart.top) / chart.height - 0.5];
  if (Math.max(Math.abs(x), Math.abs(z)) < 0.5) pingAt(x * ground.size, z * ground.size);
}

function firstView(island: Land): View {
  const [focus, sight] = [mapFocus.peek(), localMarker.peek() ?? nearestLair.peek()];
  if (focus) return closeUp(spotOn(island, focus));
  return dungeonHere.peek() ? wholeDungeon(island) : aroundHero(island, sight ? [sight.at] : []);
}

export function MapWindow({ island }: { island: Land }) {
  const [view, setView] = useState(() => firstView(island));
  useLayoutEffect(() => {
    mapFocus.value = null;
  }, []);

  const strayed = useRef(0);
  const grab = ({ currentTarget, pointerId }: On<PointerEvent>) => {
    strayed.current = 0;
    currentTarget.setPointerCapture(pointerId);
  };
  const letGo = (event: On<PointerEvent>) => {
    const isClick =
      event.currentTarget.hasPointerCapture(event.pointerId) && strayed.current < DRAG_THRESHOLD;
    if (isClick && inParty.value) pingChart(island, event);
  };
  const drag = ({ currentTarget, pointerId, movementX, movementY }: On<PointerEvent>) => {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const side = currentTarget.clientHeight;
    strayed.current += Math.hypot(movementX, movementY);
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
          onPointerDown={grab}
          onPointerUp={letGo}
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
        {!dungeonHere.value && <IslandLegend />}
        <li class="row">
          <i class="member-dot" /> {say('window-party')}
        </li>
        {inParty.value && (
          <li class="row">
            <i class="ping-dot" /> {say('ping-on-map')}
          </li>
        )}
      </ul>
    </Window>
  );
}

function IslandLegend() {
  const { bosses } = content();
  const ranks = new Map(markedLairs.value.map(({ boss }) => [bosses[boss]?.rank, boss]));
  return (
    <>
      <li class="row">
        <span class="quest-mark">!</span> {say('map-offer')}
      </li>
      {AMENITIES.map((amenity) => (
        <li key={amenity} class="row">
          <AmenityMark amenity={amenity} /> {say(`amenity-${amenity}`)}
        </li>
      ))}
      {(['legend', 'raid'] as const).map((rank) => {
        const boss = ranks.get(rank);
        return (
          boss && (
            <li key={rank} class="row">
              <BossMedal boss={boss} /> {say(`boss-rank-${rank}`)}
            </li>
          )
        );
      })}
      {gates.value.length > 0 && (
        <li class="row">
          <GateMedal /> {say('gate-dungeon')}
        </li>
      )}
      {contestGround.value && (
        <li class="row">
          <i class="contest-outline" /> {say('contest-title')}
        </li>
      )}
    </>
  );
}
