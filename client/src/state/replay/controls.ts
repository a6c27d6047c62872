// What a replay's keys do, and the buttons that stand for them.

import { computed, effect, signal } from '@preact/signals';
import type { Highlight } from '../../generated/Highlight';
import type { Pace } from '../../generated/Pace';
import type { ReplayRequest } from '../../generated/ReplayRequest';
import type { ActionName } from '../../input/actions';
import { TICKS_PER_SECOND } from '../../net/clock';
import { voyage } from '../voyage';
import { world } from '../world';
import { askReplay, isSpectating, openReplay, programme, showing } from './showing';

export const PACES = ['quarter', 'half', 'normal', 'double', 'quadruple'] as const satisfies Pace[];
export const STEP_SECONDS = 3;
/** A highlight is sought this long before it happens, so that it can be seen coming. */
const LEAD_IN_TICKS = 1.5 * TICKS_PER_SECOND;
/** One that was sought this lately is passed over on the way back. */
const LINGER_TICKS = TICKS_PER_SECOND / 2;

type Motion = (typeof PACES)[number];

/** The pace at which it plays whenever it is not paused. */
export const chosenPace = signal<Motion>('normal');
export const isPaused = computed(() => showing.value?.pace === 'paused');

/** One seek is on its way at a time. What is asked meanwhile waits, or the seek would undo it. */
let seeking: { sent: number; wanted: number; next: ReplayRequest[] } | undefined;
const awaitsCurtain = signal(false);

/** The tick on the screen, or the one that is being sought. */
export function moment(): number {
  return seeking?.wanted ?? world.present;
}

function ask(request: ReplayRequest): void {
  if (seeking) seeking.next.push(request);
  else askReplay(request);
}

export function seek(tick: number): void {
  if (!programme.value) return;
  const { first, last } = programme.value;
  const wanted = Math.round(Math.max(first, Math.min(last, tick)));
  if (seeking) seeking.wanted = wanted;
  else {
    seeking = { sent: wanted, wanted, next: [] };
    askReplay({ seek: { tick: wanted } });
  }
}

export function step(direction: 1 | -1): void {
  seek(moment() + direction * STEP_SECONDS * TICKS_PER_SECOND);
}

export function cueOf({ tick }: Highlight): number {
  return Math.max(tick - LEAD_IN_TICKS, programme.value?.first ?? 0);
}

/** Past the last highlight lies the end, and before the first the start. */
export function skip(direction: 1 | -1): void {
  const cues = programme.value?.highlights.map(cueOf) ?? [];
  const now = moment();
  const cue =
    direction > 0 ? cues.find((each) => each > now) : cues.findLast((each) => each < now - LINGER_TICKS);
  seek(cue ?? direction * Number.POSITIVE_INFINITY);
}

export function pause(): void {
  ask({ pace: 'paused' });
}

/** From the end, it starts again. */
export function play(pace = chosenPace.value): void {
  chosenPace.value = pace;
  if (programme.value && moment() >= programme.value.last) seek(programme.value.first);
  ask({ pace });
}

export function togglePause(): void {
  if (isPaused.value) play();
  else pause();
}

/** A paused replay stays paused. */
export function choosePace(pace: Motion): void {
  chosenPace.value = pace;
  if (!isPaused.value) ask({ pace });
}

function shiftPace(by: 1 | -1): void {
  choosePace(PACES[PACES.indexOf(chosenPace.value) + by] ?? chosenPace.value);
}

export function takeOver(): void {
  ask('take_over');
}

/** To the recording, at the moment at which it was taken over. */
export function goBack(): void {
  seek(showing.value?.taken_over ?? moment());
}

export function tryAgain(): void {
  goBack();
  takeOver();
}

export function leaveReplay(): void {
  askReplay('leave');
}

/** One key leads in, and then out a step at a time. */
export function enterOrLeaveReplay(): void {
  if (!showing.value) openReplay();
  else if (isSpectating.value) leaveReplay();
  else goBack();
}

export const VIEWER_PRESSES: Partial<Record<ActionName, () => void>> = {
  'replay-pause': togglePause,
  'replay-back': () => step(-1),
  'replay-forward': () => step(1),
  'replay-previous': () => skip(-1),
  'replay-next': () => skip(1),
  'replay-slower': () => shiftPace(-1),
  'replay-faster': () => shiftPace(1),
  'replay-take-over': takeOver,
};

world.listen({
  welcome({ replay }) {
    const done = seeking;
    seeking = undefined;
    if (!done || !replay) return;
    if (done.wanted !== done.sent) seek(done.wanted);
    done.next.forEach(ask);
  },
  programme() {
    chosenPace.value = 'normal';
    awaitsCurtain.value = true;
  },
});

// A replay opens paused, so that none of it passes behind the veil.
effect(() => {
  if (!awaitsCurtain.value || voyage.value) return;
  awaitsCurtain.value = false;
  if (isSpectating.peek()) askReplay({ pace: 'normal' });
});
