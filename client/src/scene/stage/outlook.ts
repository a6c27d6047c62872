// The calendar as the eye follows it. The server's weather, moon, tide and season change at a stroke, and these ease.

import { MathUtils } from 'three';
import type { Conditions } from '../../generated/Conditions';
import { AFTERNOON } from './hours';

export const FOUL_WEATHERS = ['rain', 'fog', 'storm'] as const;
export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;

/** How many seconds each change takes. */
const WEATHER_SECONDS = 12;
const MOON_SECONDS = 12;
const TIDE_SECONDS = 16;
const SEASON_SECONDS = 20;
const SOAKING_SECONDS = 8;
const DRYING_SECONDS = 50;

/** The share of the moon's face that is lit. */
const FULLNESS = { new: 0, waxing: 0.4, full: 1, waning: 0.55 } as const;

function approach(value: number, goal: number, step: number): number {
  return value + MathUtils.clamp(goal - value, -step, step);
}

export class Outlook {
  /** The time of day, as `HOURS` counts it. */
  hour = (): number => AFTERNOON;
  conditions: Omit<Conditions, 'period'> = { weather: 'clear', moon: 'full', tide: 'high', season: 'summer' };
  /** How far each has set in, from 0 to 1. */
  readonly weathers = { rain: 0, fog: 0, storm: 0 };
  readonly seasons = { spring: 0, summer: 1, autumn: 0, winter: 0 };
  fullness = 1;
  /** From 0 at low water to 1 at high. */
  tide = 1;
  /** How soaked the ground is. It stays wet for a while after rain. */
  wetness = 0;
  private isArriving = true;

  /** Makes the next update skip the easing, for a player who has only now come under this sky. */
  arrive(): void {
    this.isArriving = true;
  }

  /** Returns the seconds that have passed for whatever else eases: without end, on arrival. */
  update(dt: number): number {
    const seconds = this.isArriving ? Number.POSITIVE_INFINITY : dt;
    this.isArriving = false;
    const { weathers, seasons, conditions } = this;
    for (const kind of FOUL_WEATHERS)
      weathers[kind] = approach(
        weathers[kind],
        Number(kind === conditions.weather),
        seconds / WEATHER_SECONDS,
      );
    for (const kind of SEASONS)
      seasons[kind] = approach(seasons[kind], Number(kind === conditions.season), seconds / SEASON_SECONDS);
    this.fullness = approach(this.fullness, FULLNESS[conditions.moon], seconds / MOON_SECONDS);
    this.tide = approach(this.tide, Number(conditions.tide === 'high'), seconds / TIDE_SECONDS);
    return seconds;
  }

  soak(rainfall: number, seconds: number): void {
    const goal = Math.min(1, rainfall * 2);
    this.wetness = approach(
      this.wetness,
      goal,
      seconds / (goal > this.wetness ? SOAKING_SECONDS : DRYING_SECONDS),
    );
  }
}
