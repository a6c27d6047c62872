// Time running out: the sweep over a tile, and a clock in a line of text.

import { useRef } from 'preact/hooks';
import { live, TICKS_PER_SECOND } from '../../state/live';
import { useEveryFrame } from '../every-frame';

const MINUTE = 60;
/** A briefer cooldown shows its sweep alone: a flickering figure would only distract. */
const SHORTEST_COUNTED_SECONDS = 2;

function secondsUntil(tick: number): number {
  return Math.max(0, (tick - live.tick()) / TICKS_PER_SECOND);
}

function clockFace(seconds: number): string {
  if (seconds < MINUTE) return String(seconds);
  return minutesAndSeconds(seconds);
}

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / MINUTE)}:${String(seconds % MINUTE).padStart(2, '0')}`;
}

/** Darkens the share of a tile that is left of a cooldown of `seconds`, which ends at the tick `until`. */
export function Cooldown({ until, seconds }: { until: number; seconds: number }) {
  const sweep = useRef<HTMLSpanElement>(null);
  let shown = -1;
  useEveryFrame(() => {
    const percent = Math.ceil(Math.min(1, secondsUntil(until) / seconds || 0) * 100);
    if (percent === shown || !sweep.current) return;
    shown = percent;
    sweep.current.hidden = percent === 0;
    sweep.current.style.setProperty('--left', `${percent}%`);
  });
  return (
    <span class="cooldown" ref={sweep} aria-hidden="true">
      {seconds >= SHORTEST_COUNTED_SECONDS && <Countdown until={until} />}
    </span>
  );
}

export function Countdown({ until, wording = clockFace }: { until: number; wording?: typeof clockFace }) {
  const clock = useRef<HTMLSpanElement>(null);
  let shown = -1;
  useEveryFrame(() => {
    const seconds = Math.ceil(secondsUntil(until));
    if (seconds === shown || !clock.current) return;
    shown = seconds;
    clock.current.textContent = wording(seconds);
  });
  return <span ref={clock} />;
}
