// Crossings between islands: which land the page holds, and the veil that hides its changing.

import { batch, signal } from '@preact/signals';
import type { Land } from '../generated/Land';
import { api } from '../net/api';
import { WalkingGround } from '../net/ground';
import { place } from './game';
import { land, session } from './session';
import { world } from './world';

/** The old land stays on the screen until the veil has covered it. */
const CLOSING_MILLISECONDS = 400;
/** Long enough to read the island's name. */
const SHORTEST_MILLISECONDS = 1700;

/** The island that the hero is bound for, until the scene is ready to show it. */
export const voyage = signal<string | null>(null);

let began = 0;
/** A replay may be on the island that the hero has left, which is still being drawn. */
let hasArrived = false;
/** The only land that is kept, loaded or on its way. */
let wanted: { hash: string; island: string; loaded: Promise<Land> } | undefined;

function fetchLand(hash: string, island: string): Promise<Land> {
  if (wanted?.island === island && wanted.hash === hash) return wanted.loaded;
  const request = { hash, island, loaded: api.land(hash, island) };
  wanted = request;
  request.loaded.catch(() => {
    if (wanted === request) wanted = undefined;
  });
  return request.loaded;
}

/** Makes an island the page's land, unless another has been asked for meanwhile. */
export async function loadLand(hash: string, island: string): Promise<void> {
  const loaded = await fetchLand(hash, island);
  const untilCovered = voyage.value ? began + CLOSING_MILLISECONDS - performance.now() : 0;
  if (untilCovered > 0) await new Promise((resolve) => setTimeout(resolve, untilCovered));
  if (wanted?.island === island && wanted.hash === hash) layLand(loaded);
}

/** Takes a new pack's land. If it is another island, the welcome that follows will lay it. */
export function replaceLand(hash: string, loaded: Land): void {
  wanted = { hash, island: loaded.island, loaded: Promise.resolve(loaded) };
  if (!land.value || land.value.island === loaded.island) layLand(loaded);
}

function layLand(loaded: Land): void {
  if (land.value === loaded) return;
  world.prediction.ground = new WalkingGround(loaded.ground);
  land.value = loaded;
}

/** The hero has left. The download need not wait for its arrival. */
export function setSail(island: string): void {
  if (!voyage.value) began = performance.now();
  hasArrived = false;
  voyage.value = island;
  if (session.value) void fetchLand(session.value.pack, island);
}

/** The server has put the hero on an island, which after a failed crossing may be the one that it left. */
export async function arrive(island: string): Promise<void> {
  const isElsewhere = island !== land.value?.island;
  if ((land.value && isElsewhere) || voyage.value) setSail(island);
  hasArrived = true;
  if (!isElsewhere || !session.value) return;
  world.prediction.ground = null;
  batch(() => {
    land.value = null;
    place.value = null;
  });
  await loadLand(session.value.pack, island);
}

/** The scene says which island it has just drawn the hero on. */
export function noteDrawn(island: string): void {
  if (hasArrived && voyage.value === island && performance.now() - began >= SHORTEST_MILLISECONDS)
    voyage.value = null;
}
