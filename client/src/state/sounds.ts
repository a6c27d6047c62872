// Lets the windows ask for a sound without knowing who plays it.

import type { SoundCues } from '../generated/SoundCues';
import { Feed } from './feeds';

export const soundCues = new Feed<keyof SoundCues>(1);

export function playCue(cue: keyof SoundCues): void {
  soundCues.post(cue);
}
