// The five things that the calendar turns, with the name, icon and colour of each of their values.

import type { Conditions } from '../../generated/Conditions';
import type { Emblem } from '../../generated/Emblem';
import { say } from '../text';

export type Aspect = keyof Conditions;
export type Sign = Conditions[Aspect];

/** Each aspect's values are in the order in which they come round. */
export const SIGNS: { [Each in Aspect]: Record<Conditions[Each], Emblem> } = {
  period: {
    small_hours: { icon: 'night-sleep', colour: '#8f7fd8' },
    dawn: { icon: 'sunrise', colour: '#ffab9c' },
    day: { icon: 'sun', colour: '#ffd75e' },
    dusk: { icon: 'sunset', colour: '#ff8a4a' },
    night: { icon: 'night-sky', colour: '#6c8cf0' },
  },
  weather: {
    clear: { icon: 'sun-cloud', colour: '#ffe9b0' },
    rain: { icon: 'raining', colour: '#7cc0ff' },
    fog: { icon: 'fog', colour: '#cdd3e0' },
    storm: { icon: 'lightning-storm', colour: '#c9a6ff' },
  },
  moon: {
    new: { icon: 'new-moon', colour: '#a9a4c8' },
    waxing: { icon: 'waxing-moon', colour: '#e4e6ff' },
    full: { icon: 'full-moon', colour: '#fffbe6' },
    waning: { icon: 'waning-moon', colour: '#e4e6ff' },
  },
  tide: {
    low: { icon: 'ebb-tide', colour: '#e8d29a' },
    high: { icon: 'flood-tide', colour: '#5fd0dc' },
  },
  season: {
    spring: { icon: 'sprout', colour: '#a4e86c' },
    summer: { icon: 'sunflower', colour: '#ffd040' },
    autumn: { icon: 'maple-leaf', colour: '#f08a48' },
    winter: { icon: 'snowflake-1', colour: '#cfeaff' },
  },
};

export const ASPECTS = Object.keys(SIGNS) as Aspect[];

export function valuesOf<Each extends Aspect>(aspect: Each): Conditions[Each][] {
  return Object.keys(SIGNS[aspect]) as Conditions[Each][];
}

export function emblemOf<Each extends Aspect>(aspect: Each, sign: Conditions[Each]): Emblem {
  return SIGNS[aspect][sign];
}

/** Its name, or as it is said of when something happens, or as news that it has come. */
export function saySign(aspect: Aspect, sign: Sign, form: '' | '.when' | '.news' = ''): string {
  return say(`${aspect}-${sign}${form}`);
}
