// The numbers and words that spring from a body and fade.

import { Vector3 } from 'three';
import type { Actor } from '../actors/actor';
import type { Box } from './box';
import { Flight, LANES } from './flight';
import { append, type Board, Pin } from './pin';

/** The size of each style, in rem. `minor` is for what is none of the player's doing. */
const FONT_SIZES = {
  dealt: 1.7,
  critical: 2.6,
  taken: 1.45,
  healed: 1.3,
  minor: 1.05,
  word: 1.05,
  praise: 1.4,
  experience: 1.15,
};

export type FloaterStyle = keyof typeof FONT_SIZES;

/** As long as the stylesheet's animation. */
const LIFE_SECONDS = 1.15;
/** With this many in the air, minor ones are left out. */
const CROWD = 16;
/** On a taller body they start here, where they rise clear of the nameplate. */
const HIGHEST_START = 2.6;

interface Floater {
  pin: Pin;
  flight: Flight;
  /** Where it sprang from. The hero's own have none: they keep beside the hero. */
  origin: Vector3 | undefined;
  age: number;
}

export class Floaters {
  private readonly floating = new Set<Floater>();

  constructor(
    private readonly board: Board,
    private readonly heroBox: Box,
  ) {}

  addOver({ feet, figure }: Actor, style: FloaterStyle, text: string): void {
    this.add(style, text, new Vector3(feet.x, feet.y + Math.min(figure.height, HIGHEST_START), feet.z));
  }

  /** A word that is already there is not said twice. */
  addBesideHero(style: FloaterStyle, text: string): void {
    if (style !== 'word' || !this.isBesideHero(text)) this.add(style, text, undefined);
  }

  /** Each keeps clear of what is `taken`, and so of every older one. */
  update(dt: number, taken: Box[]): void {
    for (const floater of this.floating) {
      this.fly(floater, dt, taken);
      floater.age += dt;
      if (floater.age < LIFE_SECONDS) continue;
      floater.pin.remove();
      this.floating.delete(floater);
    }
  }

  private isBesideHero(text: string): boolean {
    return [...this.floating].some(({ origin, pin }) => !origin && pin.element.textContent === text);
  }

  private add(style: FloaterStyle, text: string, origin: Vector3 | undefined): void {
    if (style === 'minor' && this.floating.size >= CROWD) return;
    const pin = new Pin(this.board);
    append(pin.element, `floater floater-${style}`, text).style.fontSize = `${FONT_SIZES[style]}rem`;
    const lanes = origin ? LANES.around : LANES.leftwards;
    const flight = new Flight(text, FONT_SIZES[style], this.board.pixelsPerRem, lanes);
    this.floating.add({ pin, flight, origin, age: 0 });
  }

  private fly({ pin, flight, origin }: Floater, dt: number, taken: Box[]): void {
    const hero = this.heroBox;
    const spot = origin && this.board.project(origin.x, origin.y, origin.z);
    pin.show(spot?.isInView ?? true);
    if (spot && !spot.isInView) return;
    flight.advance(dt, spot?.x ?? hero.x - hero.width / 2, spot?.y ?? hero.y - hero.height / 2, taken);
    pin.moveTo(flight.box.x, flight.box.y);
  }
}
