// The numbers and words that spring from a body and fade.

import { Vector3 } from 'three';
import type { Actor } from '../actors/actor';
import type { Box } from './box';
import { Flight, LANES } from './flight';
import { append, type Board, Pin } from './pin';
import { Tally } from './tally';

/** The size of each style, in rem. `minor` is for what is none of the player's doing. */
const FONT_SIZES = {
  dealt: 1.7,
  critical: 2.6,
  reaction: 1.9,
  taken: 1.45,
  healed: 1.45,
  minor: 1.05,
  word: 1.05,
  praise: 1.4,
  experience: 1.15,
};

export type FloaterStyle = keyof typeof FONT_SIZES;

/** As long as the stylesheet's animation. */
const LIFE_SECONDS = 1.15;
/** The top of its spring, from which a number that has grown starts again. */
const RESPRING_SECONDS = 0.09;
/** With this many in the air, minor ones are left out. */
const CROWD = 12;
/** With this many, the oldest makes way for a new one. */
const MOST = 20;
/** On a taller body they start here, where they rise clear of the nameplate. */
const HIGHEST_START = 2.6;
/** Low, so that the name is not carried off the screen on top of the numbers that came with it. */
const REACTION_START = 0.6;

export interface Floating {
  style: FloaterStyle;
  text: string;
  /** In place of the style's own. */
  colour?: string | null;
  /** With this, it joins a recent number of the same kind. */
  tally?: { kind: string; amount: number };
}

interface Floater {
  style: FloaterStyle;
  pin: Pin;
  label: HTMLElement;
  flight: Flight;
  tally: Tally | undefined;
  /** Where it sprang from. The hero's own have none: they keep beside the hero. */
  origin: Vector3 | undefined;
  age: number;
  /** Of its animation. */
  pace: number;
}

export class Floaters {
  private readonly floating = new Set<Floater>();

  constructor(
    private readonly board: Board,
    private readonly heroBox: Box,
  ) {}

  addOver({ feet, figure }: Actor, what: Floating): void {
    const height = what.style === 'reaction' ? REACTION_START : Math.min(figure.height, HIGHEST_START);
    this.add(what, new Vector3(feet.x, feet.y + height, feet.z));
  }

  addBesideHero(what: Floating): void {
    this.add(what, undefined);
  }

  keepPace(pace: number): void {
    for (const floater of this.floating) {
      if (floater.pace === pace) continue;
      floater.pace = pace;
      for (const spring of floater.label.getAnimations()) spring.playbackRate = pace;
    }
  }

  /** Each keeps clear of what is `taken`, and so of every older one. */
  update(dt: number, taken: Box[]): void {
    for (const floater of this.floating) {
      this.fly(floater, dt, taken);
      floater.age += dt;
      floater.tally?.advance(dt);
      if (floater.age >= LIFE_SECONDS) this.remove(floater);
    }
  }

  private add(what: Floating, origin: Vector3 | undefined): void {
    const { style, text, colour } = what;
    if (this.isSaid(what, origin) || this.addUp(what)) return;
    if (style === 'minor' && this.floating.size >= CROWD) return;
    if (this.floating.size >= MOST) this.dropOldest();
    const pin = new Pin(this.board);
    const label = append(pin.element, `floater floater-${style}`, text);
    label.style.fontSize = `${FONT_SIZES[style]}rem`;
    if (colour) label.style.color = colour;
    const lanes = origin ? LANES[style === 'reaction' ? 'aside' : 'around'] : LANES.leftwards;
    const flight = new Flight(text, FONT_SIZES[style], this.board.pixelsPerRem, lanes);
    const tally = what.tally && new Tally(what.tally.kind, what.tally.amount);
    this.floating.add({ style, pin, label, flight, tally, origin, age: 0, pace: 1 });
  }

  /** A word beside the hero is not said twice, nor a reaction that goes off across a whole pack. */
  private isSaid({ style, text }: Floating, origin: Vector3 | undefined): boolean {
    if (style !== 'reaction' && ((style !== 'word' && style !== 'praise') || origin)) return false;
    return [...this.floating].some(
      (other) => other.label.textContent === text && (style === 'reaction' || !other.origin),
    );
  }

  private addUp({ tally }: Floating): boolean {
    const floater = tally && [...this.floating].find((other) => other.tally?.add(tally.kind, tally.amount));
    if (!floater?.tally) return false;
    const text = String(floater.tally.total);
    floater.label.textContent = text;
    floater.flight.fit(text);
    floater.age = RESPRING_SECONDS;
    for (const spring of floater.label.getAnimations()) spring.currentTime = RESPRING_SECONDS * 1000;
    return true;
  }

  private dropOldest(): void {
    const oldest = [...this.floating].find(({ origin, style }) => origin && style !== 'reaction');
    if (oldest) this.remove(oldest);
  }

  private remove(floater: Floater): void {
    floater.pin.remove();
    this.floating.delete(floater);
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
