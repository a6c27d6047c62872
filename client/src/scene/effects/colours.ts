// The pack's colours, each parsed once.

import { Color } from 'three';

const parsed = new Map<string, Color>();

export function colourOf(written: string): Readonly<Color> {
  let colour = parsed.get(written);
  if (!colour) {
    colour = new Color(written);
    parsed.set(written, colour);
  }
  return colour;
}
