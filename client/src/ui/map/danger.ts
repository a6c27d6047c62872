// How dangerous a place is, in a few words.

import type { Place } from '../../generated/Place';
import { content } from '../content';
import { say } from '../text';

export function isLair({ id }: Place): boolean {
  return Object.values(content().bosses).some(({ clearing }) => clearing === id);
}

/** Empty where nothing lives. */
export function sayDanger(place: Place): string {
  if (place.safe) return say('map-safe');
  if (isLair(place)) return say('map-lair');
  const levels =
    place.province?.levels ??
    Object.values(content().creatures)
      .filter(({ role }) => role !== 'fixture')
      .flatMap(({ habitats }) => habitats)
      .flatMap((habitat) => (habitat.place === place.id ? habitat.levels : []));
  if (levels.length === 0) return '';
  const [lowest, highest] = [Math.min(...levels), Math.max(...levels)];
  return lowest === highest ? say('hud-level', { level: lowest }) : say('map-levels', { lowest, highest });
}
