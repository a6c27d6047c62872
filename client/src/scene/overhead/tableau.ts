// Where the hero and whoever they are talking to stand on the screen, for the interface to keep clear of.

import { Box } from './box';

/** In pixels, as of the last frame. */
export const tableau = {
  width: 0,
  height: 0,
  rem: 0,
  /** In first person it has no size. */
  hero: new Box(),
  speaker: new Box(),
  /** Whom `speaker` frames. */
  speakerUnit: undefined as number | undefined,
  /** What the conversation itself covers, for barks to keep clear of. */
  dialogue: [] as Box[],
  /** The goal's pointer, while it shows. Barks rise over it. */
  signs: [] as Box[],
};
