// Notices when the hero on the field takes up a second job.

import { Feed } from '../../state/feeds';
import { belongings } from '../../state/game';
import { inReplay } from '../../state/replay/showing';
import { playCue } from '../../state/sounds';

const SHOWN_SECONDS = 4;

export const promotions = new Feed<string>(1, SHOWN_SECONDS);

export function watchForPromotions(): void {
  let before = belongings.peek()?.field;
  belongings.subscribe((owned) => {
    // A replay's hero is someone else.
    if (inReplay.peek()) return;
    const now = owned?.field;
    // A swap brings on another class, whose job is no news.
    if (now?.job && before?.class === now.class && before.job !== now.job) {
      promotions.post(now.job);
      playCue('equip');
    }
    before = now;
  });
}
