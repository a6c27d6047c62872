// What the almanac says is coming, and when.

import type { Almanac } from '../../generated/Almanac';
import type { Calendar } from '../../generated/Calendar';
import type { Period } from '../../generated/Period';
import { TICKS_PER_SECOND } from '../../net/clock';
import { say } from '../text';
import { ASPECTS, type Aspect, type Sign, valuesOf } from './aspects';

const MINUTE = 60;
const MINUTES_AN_HOUR = 60;

export interface Turn {
  aspect: Aspect;
  to: Sign;
  /** A tick. */
  at: number;
}

/** The next turn of each aspect that is not held still, the soonest first. */
export function nextTurns({ next, turns_at }: Almanac): Turn[] {
  return ASPECTS.flatMap((aspect) => {
    const at = turns_at[aspect];
    return at === null ? [] : [{ aspect, to: next[aspect], at }];
  }).sort((a, b) => a.at - b.at);
}

export interface Span {
  period: Period;
  /** As shares of the day. */
  from: number;
  length: number;
}

export function minutesADay({ minutes }: Calendar): number {
  return Object.values(minutes).reduce((sum, each) => sum + each);
}

export function spansOf(calendar: Calendar): Span[] {
  let end = 0;
  return valuesOf('period').map((period) => {
    const span = { period, from: end, length: calendar.minutes[period] / minutesADay(calendar) };
    end += span.length;
    return span;
  });
}

/** The next turns, and those of the hours and the tides for a day after, since they keep to the clock. */
export function dayAhead(almanac: Almanac, calendar: Calendar): Turn[] {
  const lengths: Partial<Record<Aspect, number[]>> = {
    period: spansOf(calendar).map(({ length }) => length),
    tide: valuesOf('tide').map(() => 0.5 / calendar.tides_a_day),
  };
  return nextTurns(almanac)
    .flatMap((first) => {
      const shares = lengths[first.aspect];
      if (!shares) return [first];
      const signs = valuesOf(first.aspect);
      const turns: Turn[] = [];
      for (let index = signs.indexOf(first.to), gone = 0; gone < 1; index = (index + 1) % signs.length) {
        turns.push({ ...first, to: signs[index] ?? first.to, at: first.at + gone * almanac.day_length });
        gone += shares[index] ?? 1;
      }
      return turns;
    })
    .sort((a, b) => a.at - b.at);
}

/** To the second in the last minute, and otherwise to the minute. */
export function sayWait(ticks: number): string {
  const seconds = Math.max(0, Math.ceil(ticks / TICKS_PER_SECOND));
  if (seconds < MINUTE) return say('wait-seconds', { seconds });
  const minutes = Math.round(seconds / MINUTE);
  if (minutes < MINUTES_AN_HOUR) return say('wait-minutes', { minutes });
  return say('wait-hours', {
    hours: Math.floor(minutes / MINUTES_AN_HOUR),
    minutes: minutes % MINUTES_AN_HOUR,
  });
}
