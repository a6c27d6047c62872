// A small map of an island, with rings round the places where a beast lives.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Land } from '../../../generated/Land';
import type { Place } from '../../../generated/Place';
import { api } from '../../../net/api';
import { paintMap } from '../../../scene/land/map-painter';
import { live } from '../../../state/live';
import { land, pack, session } from '../../../state/session';
import { content } from '../../content';
import { islandPicture } from '../../map/island-picture';
import { say } from '../../text';

const PIXELS = 384;
/** In shares of the map's side. A place is marked no smaller, or it would be lost. */
const SMALLEST_RING = 0.04;
const HERO_DOT = 0.022;
/** Someone who leafs through the index should not fetch each island on the way. */
const DWELL_MILLISECONDS = 250;

interface Sheet {
  picture: HTMLCanvasElement;
  size: number;
  centres: Land['centres'];
}

/** The islands where the hero is not. Only their small pictures are kept. */
const abroad = new Map<string, Promise<Sheet | undefined>>();

pack.subscribe(() => abroad.clear());

function sheetOf({ ground, centres }: Land, picture: HTMLCanvasElement): Sheet {
  return { picture, size: ground.size, centres };
}

async function fetchSheet(island: string): Promise<Sheet | undefined> {
  const fetched = await api.land(session.value?.pack ?? '', island).catch(() => undefined);
  if (!fetched) abroad.delete(island);
  return fetched && sheetOf(fetched, paintMap(content(), fetched, PIXELS));
}

function useSheet(island: string): Sheet | undefined {
  const [fetched, setFetched] = useState<Sheet>();
  const here = land.value?.island === island ? land.value : undefined;
  useLayoutEffect(() => {
    if (here) return;
    const ask = () => {
      const sheet = abroad.get(island) ?? fetchSheet(island);
      abroad.set(island, sheet);
      void sheet.then(setFetched);
    };
    const timer = setTimeout(ask, abroad.has(island) ? 0 : DWELL_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [island, here]);
  return here && islandPicture.value ? sheetOf(here, islandPicture.value) : fetched;
}

/** It shows the hero's island if any of the places is there, and otherwise that of the first. */
export function RangeMap({ places: ids }: { places: string[] }) {
  const places = [...new Set(ids)].flatMap((id) => content().places[id] ?? []);
  const island = (places.find((place) => place.island === land.value?.island) ?? places[0])?.island ?? '';
  return (
    <IslandMap key={island} island={island} places={places.filter((place) => place.island === island)} />
  );
}

function IslandMap({ island, places }: { island: string; places: Place[] }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const sheet = useSheet(island);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen || !sheet) return;
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(sheet.picture, 0, 0, PIXELS, PIXELS);
  }, [sheet?.picture]);
  const hero = island === land.value?.island ? live.hero() : undefined;
  return (
    <figure class="range-map" style={{ background: content().islands[island]?.colours.deeps }}>
      <canvas ref={canvas} width={PIXELS} height={PIXELS} />
      {sheet && (
        <svg viewBox="-0.5 -0.5 1 1" aria-hidden="true">
          {places.map(({ id, radius }) => {
            const [x = 0, z = 0] = sheet.centres[id] ?? [];
            const r = Math.max(SMALLEST_RING, radius / sheet.size);
            return <circle key={id} class="haunt" cx={x / sheet.size} cy={z / sheet.size} r={r} />;
          })}
          {hero && <circle class="you" cx={hero.x / sheet.size} cy={hero.z / sheet.size} r={HERO_DOT} />}
        </svg>
      )}
      <figcaption class="place-label">{say(`island-${island}`)}</figcaption>
    </figure>
  );
}
