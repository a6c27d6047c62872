// A replay from end to end: both sides' health, its highlights, and the playhead, which can be dragged.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Programme } from '../../generated/Programme';
import { cueOf, isPaused, moment, pause, play, seek, step, togglePause } from '../../state/replay/controls';
import { useEveryFrame } from '../every-frame';
import { Tile } from '../parts/icon';
import { TipButton } from '../parts/tooltip';
import { say } from '../text';
import { foeHealthOf, kindOf, MARK_EMBLEMS, marksOf, pointsOf, sayTime, sayTurning, shareOf } from './marks';

/** Marks may overlap a little, down to this many pixels from one to the next. */
const MARK_PIXELS = 20;

/** A slider's own keys would move it by a single tick, which is left to them while Shift is held. */
const SLIDER_KEYS: Record<string, () => void> = {
  ArrowLeft: () => step(-1),
  ArrowRight: () => step(1),
  Space: togglePause,
};

export function Timeline({ programme }: { programme: Programme }) {
  return (
    <div class="replay-timeline">
      <div class="replay-track">
        <svg viewBox="0 -4 100 106" preserveAspectRatio="none" aria-hidden="true">
          <HealthLine side="foe" points={pointsOf(programme, foeHealthOf(programme))} />
          <HealthLine side="hero" points={pointsOf(programme, programme.hero_health)} />
        </svg>
        <Scrubber programme={programme} />
      </div>
      <Marks programme={programme} />
    </div>
  );
}

function HealthLine({ side, points }: { side: 'hero' | 'foe'; points: string }) {
  return (
    <g class={`replay-${side}`}>
      <polygon points={`0,102 ${points} 100,102`} />
      <polyline points={points} />
    </g>
  );
}

function Scrubber({ programme }: { programme: Programme }) {
  const slider = useRef<HTMLInputElement>(null);
  const ahead = useRef<HTMLElement>(null);
  /** While it is held: whether it was playing. */
  const held = useRef<{ wasPlaying: boolean }>(undefined);
  const { first, last } = programme;
  useEveryFrame(() => {
    if (!slider.current || !ahead.current) return;
    const now = moment();
    ahead.current.style.left = `${100 * shareOf(programme, now)}%`;
    slider.current.valueAsNumber = Math.round(now);
    const time = sayTime(now - first);
    if (slider.current.ariaValueText !== time) slider.current.ariaValueText = time;
  });
  const follow = ({ clientX, currentTarget }: PointerEvent) => {
    if (!held.current || !(currentTarget instanceof Element)) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    seek(first + ((last - first) * (clientX - left)) / width);
  };
  const letGo = () => {
    if (held.current?.wasPlaying && moment() < last) play();
    held.current = undefined;
  };
  return (
    <div
      class="replay-scrubber"
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        held.current = { wasPlaying: !isPaused.value };
        pause();
        follow(event);
      }}
      onPointerMove={follow}
      onPointerUp={letGo}
      onPointerCancel={letGo}
    >
      <i class="replay-ahead" ref={ahead} />
      <input
        type="range"
        ref={slider}
        min={first}
        max={last}
        aria-label={say('replay-timeline')}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        onKeyDown={(event) => {
          const press = event.shiftKey ? undefined : SLIDER_KEYS[event.code];
          if (press) event.preventDefault();
          press?.();
        }}
      />
    </div>
  );
}

function Marks({ programme }: { programme: Programme }) {
  const list = useRef<HTMLOListElement>(null);
  const [room, setRoom] = useState(1);
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([size]) => setRoom((size?.contentRect.width ?? 0) / MARK_PIXELS));
    if (list.current) watcher.observe(list.current);
    return () => watcher.disconnect();
  }, []);
  return (
    <ol class="replay-marks" ref={list} aria-label={say('replay-highlights')}>
      {marksOf(programme, room).map((mark) => {
        const name = `${sayTime(mark.tick - programme.first)} ${sayTurning(mark.what)}`;
        const emblem = MARK_EMBLEMS[kindOf(mark.what)];
        return (
          <li
            key={mark.tick}
            style={{ left: `${100 * shareOf(programme, mark.tick)}%`, color: emblem.colour }}
          >
            <TipButton aria-label={name} tip={name} onClick={() => seek(cueOf(mark))}>
              <Tile round emblem={emblem} />
            </TipButton>
          </li>
        );
      })}
    </ol>
  );
}
