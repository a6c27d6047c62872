// What every player must see, in any mode: the host's announcements, and that the server cannot save.

import { signal } from '@preact/signals';
import type { Notice } from '../generated/Notice';
import { chatLog, Feed } from './feeds';
import { playCue } from './sounds';
import { world } from './world';

/** Long enough to read the longest. */
const ANNOUNCEMENT_SECONDS = 20;
const RECOVERY_SECONDS = 6;

export const announcements = new Feed<string>(2, ANNOUNCEMENT_SECONDS);
/** It stands for as long as the server cannot save. */
export const outage = signal<Notice | null>(null);
export const recoveries = new Feed<Notice>(1, RECOVERY_SECONDS);

export function forgetServerNews(): void {
  outage.value = null;
  announcements.clear();
  recoveries.clear();
}

world.listen({
  // Only the zone that could not save would say that it can again.
  welcome() {
    outage.value = null;
  },
  announcement({ text }) {
    announcements.post(text);
    chatLog.post({ kind: 'announced', text });
    playCue('warning');
  },
  told(notice) {
    if (notice.key === 'news-cannot-save') {
      recoveries.clear();
      outage.value = notice;
      playCue('warning');
    } else if (notice.key === 'news-saving-again') {
      outage.value = null;
      recoveries.post(notice);
    }
  },
});
