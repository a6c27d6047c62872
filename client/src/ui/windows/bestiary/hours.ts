// When a creature is about: in words, now, and next.

import type { Conditions } from '../../../generated/Conditions';
import type { Creature } from '../../../generated/Creature';
import type { Occasion } from '../../../generated/Occasion';
import type { Times } from '../../../generated/Times';
import { settings } from '../../../state/settings';
import { isNow } from '../../../state/times';
import { ASPECTS, type Aspect, type Sign, saySign, valuesOf } from '../../almanac/aspects';
import type { Turn } from '../../almanac/forecast';
import { say } from '../../text';

/** `unsure`: it depends on the weather of another island. */
export const PRESENCES = ['about', 'weaker', 'away', 'unsure'] as const;
export type Presence = (typeof PRESENCES)[number];

export interface Demand {
  aspect: Aspect;
  /** Any one of them will do. */
  signs: Sign[];
}

export function demandsOf(occasion: Occasion): Demand[] {
  return ASPECTS.map((aspect) => ({ aspect, signs: occasion[`${aspect}s`] })).filter(
    ({ signs }) => signs.length > 0,
  );
}

type Hours = Pick<Creature, 'when' | 'off_hours' | 'habitats'>;

function presenceUnder({ when, off_hours, habitats }: Hours, now: Conditions): Presence {
  if (!habitats.some((habitat) => isNow(habitat.when, now))) return 'away';
  if (isNow(when, now)) return 'about';
  return off_hours === 'weaker' ? 'weaker' : 'away';
}

/** Each island has its own weather, so `now` holds in full only for a creature that is `local`. */
export function presenceOf(creature: Hours, now: Conditions, local: boolean): Presence {
  const presence = presenceUnder(creature, now);
  const weathers = local ? [] : valuesOf('weather');
  return weathers.every((weather) => presenceUnder(creature, { ...now, weather }) === presence)
    ? presence
    : 'unsure';
}

/** The tick at which it next comes or goes, if one of `turns` brings that about. */
export function nextChange(
  creature: Hours,
  now: Conditions,
  local: boolean,
  turns: Turn[],
): number | undefined {
  const isAbout = (conditions: Conditions) => presenceOf(creature, conditions, local) === 'about';
  let then = now;
  return turns.find(({ aspect, to, at }, index) => {
    then = { ...then, [aspect]: to };
    return turns[index + 1]?.at !== at && isAbout(then) !== isAbout(now);
  })?.at;
}

/** As in "at dusk or at night, in summer". */
export function sayTimes(times: Times): string {
  const either = new Intl.ListFormat(settings.value.language, { type: 'disjunction' });
  const occasions = times.map((occasion) =>
    demandsOf(occasion)
      .map(({ aspect, signs }) => either.format(signs.map((sign) => saySign(aspect, sign, '.when'))))
      .join(', '),
  );
  if (occasions.length === 0 || occasions.includes('')) return say('hours-always');
  return occasions.reduce((one, other) => say('hours-either', { one, other }));
}
