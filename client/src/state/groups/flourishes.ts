// The moments of group play that are announced by a sound and a banner.

import { Feed } from '../feeds';
import { world } from '../world';
import { isAtContest } from './contest';
import { delve, dungeonHere } from './dungeons';

const SHOWN_SECONDS = 4;

/** `kind` is also the name of its cue. */
export type Flourish =
  | { kind: 'answered' | 'failed'; boss: number }
  | { kind: 'room_cleared'; place: string }
  | { kind: 'dungeon_cleared'; dungeon: string }
  | { kind: 'contest' };

export const flourishes = new Feed<Flourish>(1, SHOWN_SECONDS);

/** How a dungeon stands on arrival is no news. */
let known = delve.peek()?.cleared;

function announceClearing(cleared: number): void {
  const dungeon = dungeonHere.value;
  const room = dungeon?.rooms[cleared - 1];
  if (!dungeon || !room) return;
  if (cleared === dungeon.rooms.length) flourishes.post({ kind: 'dungeon_cleared', dungeon: dungeon.id });
  else flourishes.post({ kind: 'room_cleared', place: room.place });
}

world.listen({
  welcome() {
    known = undefined;
    flourishes.clear();
  },
  delve({ cleared }) {
    if (known !== undefined && cleared > known) announceClearing(cleared);
    known = cleared;
  },
  ordeal_ended({ boss, answered }) {
    if (answered !== null) flourishes.post({ kind: answered ? 'answered' : 'failed', boss });
  },
  told({ key }) {
    if (key === 'news-contest-open' && isAtContest.value) flourishes.post({ kind: 'contest' });
  },
});
