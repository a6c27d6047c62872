// The numbers and words that spring from a body and fade.

import type { Actor } from '../actors/actor';
import { append, type Board, Pin } from './pin';

/** `minor` is for what is none of the player's doing. */
export type FloaterStyle =
  'dealt' | 'critical' | 'taken' | 'healed' | 'minor' | 'word' | 'praise' | 'experience';

/** As long as the stylesheet's longest animation. */
const LIFE_SECONDS = 1.5;
const MOST_FLOATERS = 40;
/** Each new floater takes the next of these drifts, so that a flurry stays legible. */
const DRIFTS = [-1, 0.9, -0.35, 1.4, -1.5, 0.4];
/** On a taller body they start here, where they rise clear of the nameplate. */
const HIGHEST_START = 2.6;

interface Floater {
  pin: Pin;
  x: number;
  y: number;
  z: number;
  age: number;
}

export class Floaters {
  private readonly floating = new Set<Floater>();
  private count = 0;

  constructor(private readonly board: Board) {}

  add({ feet, figure }: Actor, style: FloaterStyle, text: string): void {
    if (style === 'minor' && this.floating.size >= MOST_FLOATERS) return;
    const pin = new Pin(this.board);
    const label = append(pin.element, `floater floater-${style}`, text);
    label.style.setProperty('--drift', String(DRIFTS[this.count++ % DRIFTS.length]));
    this.floating.add({
      pin,
      x: feet.x,
      y: feet.y + Math.min(figure.height, HIGHEST_START),
      z: feet.z,
      age: 0,
    });
  }

  update(dt: number): void {
    for (const floater of this.floating) {
      floater.age += dt;
      floater.pin.holdAt(floater.x, floater.y, floater.z);
      if (floater.age < LIFE_SECONDS) continue;
      floater.pin.remove();
      this.floating.delete(floater);
    }
  }
}
