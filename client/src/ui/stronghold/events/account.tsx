// What the banner, the chronicle and the almanac all say of an event.

import type { Annal } from '../../../generated/Annal';
import type { RandomEvent } from '../../../generated/RandomEvent';
import { say } from '../../text';
import { eventEffects, sayList } from './effects';
import './events.css';

const MOST_NAMES = 4;

type Telling = Pick<Annal, 'intensity' | 'twist' | 'names'>;

export function sayNames(names: readonly string[]): string {
  if (names.length <= MOST_NAMES) return sayList(names);
  const shown = names.slice(0, MOST_NAMES - 1);
  return sayList([...shown, say('herald-others', { count: names.length - shown.length })]);
}

/** It is all spans, since it may stand in a button. */
export function EventAccount({ event, telling }: { event: RandomEvent; telling: Telling }) {
  const { intensity, twist, names } = telling;
  return (
    <span class="event-account">
      <span class="flavour">
        {say(`event-${event.id}.about`)} {twist && <strong>{say(twist)}</strong>}
      </span>
      {eventEffects(event, intensity, twist).map((line) => (
        <span key={line} class="event-effect">
          {line}
        </span>
      ))}
      {names.length > 0 && <span class="event-names">{say('herald-names', { names: sayNames(names) })}</span>}
    </span>
  );
}
