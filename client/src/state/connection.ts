// Keeps the page joined to the server: loads its content, opens the socket, and comes back after a loss.

import { batch } from '@preact/signals';
import type { Farewell } from '../generated/Farewell';
import type { Session } from '../generated/Session';
import { api } from '../net/api';
import { Codec } from '../net/codec';
import { Sluice } from '../net/sluice';
import { Socket } from '../net/socket';
import { dormancy, edition, fetchEdition } from './edition';
import { refusals } from './feeds';
import { chosenLanguage, loadText } from './language';
import { applyFrame, forgetGame } from './mirror';
import { followReplayLink } from './replay/link';
import { type Failure, failure, isRetrying, land, pack, phase, session } from './session';
import { arrive, loadLand, setSail, voyage } from './voyage';
import { openWindows } from './windows';
import { outbox, world } from './world';

const FIRST_RETRY_MILLISECONDS = 250;
const LONGEST_RETRY_MILLISECONDS = 4000;
const FULL_RETRY_MILLISECONDS = 15_000;
/** A page that has never reached the server says so after this many tries. One in play keeps trying. */
const LOADING_ATTEMPTS = 4;
/** A socket that lasts this long starts the back-off afresh. */
const STEADY_MILLISECONDS = 5000;
const RELOAD_KEY = 'yvaldis-reloaded-for';

let codec: Codec | undefined;
let socket: Socket | undefined;
let sluice: Sluice | undefined;
let retryTimer: ReturnType<typeof setTimeout> | undefined;
let attempts = 0;

outbox.send = (intent) => socket?.send(intent);

chosenLanguage.subscribe(() => {
  const hash = session.peek()?.pack;
  if (hash) loadText(hash).catch(() => refusals.post({ key: 'server-unreachable', args: {} }));
});

world.listen({
  welcome({ island }) {
    // A place has come free on a full server.
    if (phase.value === 'failed') phase.value = 'loading';
    // A page with no land yet goes on loading until it has one.
    if (phase.value !== 'loading' || land.value) phase.value = 'playing';
    arrive(island).then(finishLoading, retry);
  },
  sailing: ({ island }) => setSail(island),
});

function finishLoading(): void {
  if (phase.value === 'loading' && socket) phase.value = 'playing';
}

/** Asks the server where things stand, and goes on from there. */
export async function connect(): Promise<void> {
  hangUp();
  try {
    const current = await api.session();
    isRetrying.value = false;
    if (codec && versionOf(current) !== versionOf(session.value)) return reloadOnce(versionOf(current));
    codec ??= await loadContent(current);
    // A change of language may have found the server down.
    await loadText(current.pack);
    await enter(await followReplayLink(current));
  } catch (error) {
    console.warn(error);
    retry();
  }
}

/** Plays if the session is signed in, and otherwise shows the title. */
async function enter(current: Session): Promise<void> {
  hangUp();
  session.value = current;
  if (current.account?.ban) {
    fail('banned');
    return;
  }
  if (current.account && codec) {
    open(codec);
    return;
  }
  await loadStart(current);
  batch(() => {
    forgetGame();
    voyage.value = null;
    dormancy.value = [];
    openWindows.value = [];
    phase.value = 'title';
  });
}

/** The player has chosen to try again, or to take the hero back from another tab. */
export function resume(): void {
  attempts = 0;
  failure.value = null;
  phase.value = world.hero ? 'reconnecting' : 'loading';
  void connect();
}

export function fail(reason: Failure): void {
  hangUp();
  failure.value = reason;
  phase.value = 'failed';
}

function hangUp(): void {
  clearTimeout(retryTimer);
  socket?.close();
  sluice?.shut();
  socket = sluice = undefined;
}

function open(codec: Codec): void {
  const opened = performance.now();
  // A server that has any word on its files says so again.
  edition.value = null;
  sluice = new Sluice({
    pack: () => pack.value?.hash,
    fetch: fetchEdition,
    apply: (frame, before) =>
      batch(() => {
        before?.();
        applyFrame(frame);
      }),
    failed: retry,
  });
  socket = new Socket(codec, {
    receive: (frame) => sluice?.receive(frame),
    beat: () => world.sync(),
    lost(reason) {
      if (performance.now() - opened > STEADY_MILLISECONDS) attempts = 0;
      heed(reason as Farewell);
    },
  });
}

function heed(farewell: Farewell): void {
  if (farewell === 'replaced') phase.value = 'replaced';
  else if (farewell === 'load_failed' || farewell === 'kicked') fail(farewell);
  else if (farewell === 'full') {
    fail(farewell);
    attempts = 0;
    connectAfter(FULL_RETRY_MILLISECONDS);
  }
  // The session will say whether the player is banned or signed out.
  else retry();
}

function retry(): void {
  isRetrying.value = true;
  hangUp();
  if (phase.value === 'playing') phase.value = 'reconnecting';
  if (phase.value !== 'reconnecting' && attempts >= LOADING_ATTEMPTS) {
    fail('unreachable');
    return;
  }
  connectAfter(Math.min(LONGEST_RETRY_MILLISECONDS, FIRST_RETRY_MILLISECONDS * 2 ** attempts++));
}

/** Players who were dropped together should not all return together. */
function connectAfter(milliseconds: number): void {
  retryTimer = setTimeout(connect, milliseconds * (0.75 + Math.random() / 2));
}

function versionOf(current: Session | null): string {
  return `${current?.build} ${current?.pack}`;
}

/** Servers that disagree behind one address would otherwise reload the page for ever. */
function reloadOnce(version: string): void {
  try {
    if (sessionStorage.getItem(RELOAD_KEY) !== version) {
      sessionStorage.setItem(RELOAD_KEY, version);
      location.reload();
      return;
    }
  } catch {
    // With no storage there is no telling a first reload from the next, so the player decides.
  }
  fail('outdated');
}

async function loadContent(current: Session): Promise<Codec> {
  const [content, layout] = await Promise.all([
    api.pack(current.pack),
    api.layout(current.build),
    loadText(current.pack),
  ]);
  pack.value = content;
  session.value = current;
  return new Codec(layout);
}

/** The title screen is set where new players arrive. */
async function loadStart(current: Session): Promise<void> {
  const start = pack.value?.places[pack.value.ladder.start];
  if (start) await loadLand(current.pack, start.island);
}
