// Announces each event on a banner, which shrinks to a chip for as long as the event runs.

import { signal } from '@preact/signals';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Annal } from '../../../generated/Annal';
import type { RandomEvent } from '../../../generated/RandomEvent';
import type { RunningEvent } from '../../../generated/RunningEvent';
import { live, TICKS_PER_SECOND } from '../../../state/live';
import { chronicle, lookAt, reign, reignNews } from '../../../state/stronghold';
import { world } from '../../../state/world';
import { content } from '../../content';
import { useEveryFrame } from '../../every-frame';
import { Countdown, minutesAndSeconds } from '../../parts/countdown';
import { GLYPHS, Icon, Tile } from '../../parts/icon';
import { CloseButton } from '../../parts/window';
import { say } from '../../text';
import { isPocket } from '../frame/screen';
import { EventAccount, sayNames } from './account';
import { eventEffects, secondsOf } from './effects';
import './herald.css';

/** On the page's clock: reading is no quicker at 4×. */
const BANNER_MILLISECONDS = 11_000;

const proclaimed = signal<Annal | null>(null);
/** The last to have begun, which alone is read aloud. */
const latest = signal<Annal | null>(null);

reignNews.follow((news) => {
  if ('began' in news) proclaimed.value = latest.value = news.began;
});

world.listen({
  welcome() {
    proclaimed.value = latest.value = null;
  },
});

function lower(): void {
  proclaimed.value = null;
}

function annalOf({ event, intensity, at }: RunningEvent): Annal {
  const told = chronicle.peek().findLast((annal) => annal.event === event);
  return told ?? { event, intensity, at, started: 0, twist: null, names: [] };
}

function sayAloud({ event: id, intensity, twist, names }: Annal): string {
  const event = content().events[id];
  if (!event) return '';
  const lasting = event.duration > 0 && say('chronicle-lasts', { seconds: secondsOf(event.duration) });
  const parts = [say(`event-${id}`), ...eventEffects(event, intensity, twist), sayNames(names), lasting];
  return parts.filter(Boolean).join('. ');
}

export function Herald() {
  const { events } = content();
  const running = reign.value?.events ?? [];
  const annal = proclaimed.value;
  const event = annal && events[annal.event];
  return (
    <section class="herald" aria-label={say('herald-events')}>
      <p class="unseen" role="status">
        {latest.value && sayAloud(latest.value)}
      </p>
      <ul class="event-chips">
        {running.map((each) => (
          <Chip key={`${each.event}-${each.ends_at}`} running={each} isOpen={each.event === annal?.event} />
        ))}
      </ul>
      {annal && event && (
        <Banner
          key={`${annal.event}-${annal.started}`}
          event={event}
          annal={annal}
          running={running.findLast((each) => each.event === annal.event)}
        />
      )}
    </section>
  );
}

interface BannerProps {
  event: RandomEvent;
  annal: Annal;
  running: RunningEvent | undefined;
}

/** It waits for a ruler who pauses to read it, or who has the pointer or the focus on it. */
function Banner({ event, annal, running }: BannerProps) {
  const [isHeld, setHeld] = useState(false);
  const waits = isHeld || reign.value?.pace === 0;
  useEffect(() => {
    const timer = waits ? undefined : setTimeout(lower, BANNER_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [waits]);
  const go = () => {
    lookAt(annal.at);
    // On a phone it would hide the very spot.
    if (isPocket.peek()) lower();
  };
  return (
    <div class="event-banner panel" style={{ '--colour': event.emblem.colour }}>
      <button
        type="button"
        class="event-proclamation"
        onClick={go}
        onPointerEnter={() => setHeld(true)}
        onPointerLeave={() => setHeld(false)}
        onFocus={({ currentTarget }) => setHeld(isHeld || currentTarget.matches(':focus-visible'))}
        onBlur={() => setHeld(false)}
      >
        <Tile round emblem={event.emblem} />
        <span class="event-name">{say(`event-${event.id}`)}</span>
        <span class="event-facts row">
          <span class="event-kind">{say(`chronicle-kind-${event.kind}`)}</span>
          {running && (
            <span class="row">
              <Icon id={GLYPHS.small_hours} />
              <Countdown until={running.ends_at} wording={minutesAndSeconds} />
            </span>
          )}
          <span class="row">
            <Icon id={GLYPHS.locate} />
            {say('herald-go')}
          </span>
        </span>
        <EventAccount event={event} telling={annal} />
      </button>
      <CloseButton onClick={lower} />
      {running && <Fuse event={event} until={running.ends_at} />}
    </div>
  );
}

function Chip({ running, isOpen }: { running: RunningEvent; isOpen: boolean }) {
  const event = content().events[running.event];
  if (!event) return null;
  const open = () => {
    proclaimed.value = isOpen ? null : annalOf(running);
    if (!isOpen) lookAt(running.at);
  };
  return (
    <li style={{ '--colour': event.emblem.colour }}>
      <button type="button" class="event-chip panel" aria-expanded={isOpen} onClick={open}>
        <Tile emblem={event.emblem} />
        <span class="event-name clipped">{say(`event-${event.id}`)}</span>
        <Countdown until={running.ends_at} wording={minutesAndSeconds} />
        <Fuse event={event} until={running.ends_at} />
      </button>
    </li>
  );
}

/** A line that burns down with an event's time. */
function Fuse({ event, until }: { event: RandomEvent; until: number }) {
  const line = useRef<HTMLElement>(null);
  const span = secondsOf(event.duration) * TICKS_PER_SECOND;
  let shown = '';
  useEveryFrame(() => {
    const left = Math.max(0, Math.min(1, (until - live.tick()) / span)).toFixed(3);
    if (left !== shown) line.current?.style.setProperty('scale', `${left} 1`);
    shown = left;
  });
  return <i class="event-fuse" ref={line} />;
}
