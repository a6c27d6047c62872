// Where things stand on the screen, so that the scene's labels and the interface keep clear of each other.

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
  /** The plates of townspeople and of the target, with their quests' marks. */
  plates: [] as Box[],
  /** None of these has a size while it is away. */
  banner: new Box(),
  tracker: new Box(),
  ordeal: new Box(),
  /** The goal's pointer, while it shows. Barks rise over it. */
  signs: [] as Box[],
};
