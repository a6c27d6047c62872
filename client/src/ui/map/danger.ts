// How dangerous a place is, in a few words.

import type { Dungeon } from '../../generated/Dungeon';
import type { Place } from '../../generated/Place';
import { dungeonOn, isInADungeon } from '../../state/groups/dungeons';
import { content } from '../content';
import { say } from '../text';

/** A boss in the open has a place to itself if it lives at its very centre. */
export function isLair({ id }: Place): boolean {
  return Object.values(content().bosses).some(
    (boss) => boss.clearing === id && !isInADungeon(boss) && Math.hypot(...boss.at) === 0,
  );
}

function sayRoom({ rooms }: Dungeon, { id }: Place): string {
  const room = rooms.findIndex(({ place }) => place === id) + 1;
  return room > 0 ? say('delve-room', { room, rooms: rooms.length }) : '';
}

/** Empty where nothing lives. */
export function sayDanger(place: Place): string {
  const dungeon = dungeonOn(content(), place.island);
  if (dungeon) return place.safe ? say('delve-mouth') : sayRoom(dungeon, place);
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
