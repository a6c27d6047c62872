// How dangerous a place is, in a few words.

import type { Place } from '../../generated/Place';
import { content } from '../content';
import { say } from '../text';

/** Empty where nothing lives. */
export function sayDanger(place: Place): string {
  if (place.safe) return say('map-safe');
  const { bosses, creatures } = content();
  const boss = Object.values(bosses).find(({ clearing }) => clearing === place.id);
  if (boss) return say('hud-boss-level', { level: boss.level });
  const levels = Object.values(creatures)
    .flatMap(({ habitats }) => habitats)
    .flatMap((habitat) => (habitat.place === place.id ? habitat.levels : []));
  if (levels.length === 0) return '';
  const [lowest, highest] = [Math.min(...levels), Math.max(...levels)];
  return lowest === highest ? say('hud-level', { level: lowest }) : say('map-levels', { lowest, highest });
}
