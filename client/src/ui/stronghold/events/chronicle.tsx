// The reign's past events, its lesser news, and an almanac of all that may yet happen.

import { computed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { RandomEvent } from '../../../generated/RandomEvent';
import { TICKS_PER_SECOND } from '../../../state/live';
import { chronicle, lookAt, reign } from '../../../state/stronghold';
import { content } from '../../content';
import { minutesAndSeconds } from '../../parts/countdown';
import { GLYPHS, Icon, Tile } from '../../parts/icon';
import { Tabs } from '../../parts/tabs';
import { say } from '../../text';
import { percent } from '../../tips/figures';
import { EventAccount } from './account';
import { secondsOf } from './effects';
import { NewsArchive } from './feed';
import { oddsOf } from './odds';

const intensity = computed(() => reign.value?.intensity ?? 1);

export function Chronicle() {
  return (
    <div class="court-chronicle">
      <Tabs
        pages={[
          { title: say('chronicle-past'), body: <Annals /> },
          { title: say('chronicle-news'), body: <NewsArchive /> },
          { title: say('chronicle-almanac'), body: <Almanac /> },
        ]}
      />
    </div>
  );
}

interface LeafProps {
  event: RandomEvent;
  aside: string;
  isOpen?: boolean;
  children: ComponentChildren;
}

/** Its page is written only once it is opened. */
function Leaf({ event, aside, isOpen: opensAtOnce = false, children }: LeafProps) {
  const [isOpen, setOpen] = useState(opensAtOnce);
  return (
    <li class="event-leaf well" style={{ '--colour': event.emblem.colour }}>
      <button type="button" class="row" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Tile emblem={event.emblem} />
        <span class="grow event-name">{say(`event-${event.id}`)}</span>
        <small class="muted">{aside}</small>
      </button>
      {isOpen && <div class="stack">{children}</div>}
    </li>
  );
}

function sayLasting({ duration }: RandomEvent): string {
  return duration > 0 ? say('chronicle-lasts', { seconds: secondsOf(duration) }) : say('chronicle-at-once');
}

function Annals() {
  const { events, stronghold } = content();
  const annals = chronicle.value;
  if (annals.length === 0) {
    const grace = minutesAndSeconds(Math.round(secondsOf(stronghold.director.grace)));
    return <p class="muted centred court-nothing">{say('chronicle-empty', { grace })}</p>;
  }
  const leaves = annals.flatMap((annal, place) => {
    const event = events[annal.event];
    if (!event) return [];
    const when = minutesAndSeconds(Math.floor(annal.started / TICKS_PER_SECOND));
    return (
      <Leaf key={place} event={event} aside={when} isOpen={place === annals.length - 1}>
        <EventAccount event={event} telling={annal} />
        <div class="row">
          <small class="grow muted">
            {sayLasting(event)} · {say('chronicle-intensity', { intensity: annal.intensity })}
          </small>
          <button type="button" class="button" onClick={() => lookAt(annal.at)}>
            <Icon id={GLYPHS.locate} />
            {say('herald-go')}
          </button>
        </div>
      </Leaf>
    );
  });
  return <ol class="event-leaves">{leaves.reverse()}</ol>;
}

function Almanac() {
  const { events, stronghold } = content();
  const { beat, chance, gap, intensity: each } = stronghold.director;
  const telling = { intensity: intensity.value, twist: null, names: [] };
  const sayShare = (share: number) => say('figure-percent', { value: percent(share) });
  return (
    <>
      <p class="muted event-rules">
        {say('chronicle-rules', {
          beat: secondsOf(beat),
          chance: percent(chance),
          gap: secondsOf(gap),
          each,
          intensity: intensity.value,
        })}
      </p>
      {oddsOf(Object.values(events)).map(({ kind, share, events }) => (
        <section key={kind} class="stack">
          <h3 class="ruled">
            {say(`chronicle-kind-${kind}.many`)} · {sayShare(share)}
          </h3>
          <ul class="event-leaves">
            {events.map(({ event, share }) => (
              <Leaf key={event.id} event={event} aside={sayShare(share)}>
                <EventAccount event={event} telling={telling} />
                <small class="muted">{sayLasting(event)}</small>
              </Leaf>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
