// One beat of a visual in progress: where it is, how old, and how it was cast.

import { type Color, Euler, Vector3 } from 'three';
import type { Beat } from '../../generated/Beat';
import type { Glint } from '../../generated/Glint';
import { colourOf } from './colours';

export type Staging = Pick<
  Glint,
  'delay' | 'life' | 'pulses' | 'at' | 'travel' | 'arrives' | 'orbit' | 'copies'
>;

export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly facing?: number;
  /** Positive when diving. */
  readonly pitch?: number;
}

/** Read again on every frame. A function is given the beat's age, and may return the same object each time. */
export type Where = Spot | ((age: number) => Spot);

export interface Handle {
  stop(): void;
}

export interface Casting {
  /** How long it is held: `Infinity` until stopped. Without this, each emitter lives once. */
  heldFor?: number;
  /** Multiplies every length. */
  scale?: number;
  /** Multiplies only the heights at which emitters are placed. */
  stature?: number;
  /** The colour of emitters that have none. */
  tint?: string;
  /** Where the blow came from, and so where beams start. */
  source?: Spot;
  /** In place of the facing of its spot. */
  facing?: number;
  /** How many stacks its status has now. */
  stacks?: () => number;
  /** Runs when `heldFor` is up, unless it was stopped first. */
  onEnd?: () => void;
}

const FADE_OUT_SECONDS = 0.15;
const UNTINTED = '#ffffff';

export function spotOf(where: Where, age = 0): Spot {
  return typeof where === 'function' ? where(age) : where;
}

export class Showing implements Handle {
  readonly position = new Vector3();
  /** How far it moved in this frame. */
  readonly stride = new Vector3();
  readonly turn = new Euler(0, 0, 0, 'YXZ');
  readonly seed = Math.floor(Math.random() * 1000);
  readonly held: boolean;
  readonly scale: number;
  age = 0;
  /** Its age on the frame before. */
  lastAge = 0;
  readonly start = new Vector3();
  readonly source = new Vector3();
  private endsAt: number;

  constructor(
    readonly beat: Beat,
    private readonly where: Where,
    readonly casting: Casting,
  ) {
    this.held = casting.heldFor !== undefined;
    this.scale = casting.scale ?? 1;
    this.endsAt = casting.heldFor ?? lengthOf(beat);
    const spot = spotOf(where);
    this.start.copy(this.position.copy(spot));
    this.source.copy(casting.source ?? spot);
    this.turn.y = casting.facing ?? spot.facing ?? 0;
  }

  get ended(): boolean {
    return this.age >= this.endsAt;
  }

  get gone(): boolean {
    return this.age >= this.endsAt + FADE_OUT_SECONDS;
  }

  /** Above 1 until it ends, and then down to 0. */
  get lingering(): number {
    return 1 - (this.age - this.endsAt) / FADE_OUT_SECONDS;
  }

  stop(): void {
    this.endsAt = Math.min(this.endsAt, this.age);
    this.casting.onEnd = undefined;
  }

  /** Once it has ended it no longer asks where it is, so its owner may be gone by then. */
  advance(dt: number): void {
    const wasEnded = this.ended;
    this.lastAge = this.age;
    this.age += dt;
    if (!wasEnded) {
      const spot = spotOf(this.where, this.age);
      this.stride.subVectors(spot, this.position);
      this.position.copy(spot);
      if (this.held) this.turn.set(spot.pitch ?? 0, spot.facing ?? 0, 0);
      if (this.held && this.casting.source) this.source.copy(this.casting.source);
    }
    if (!this.ended) return;
    this.casting.onEnd?.();
    this.stop();
  }

  colour(own: string | null): Readonly<Color> {
    return colourOf(own ?? this.casting.tint ?? UNTINTED);
  }
}

function lengthOf({ sound: _sound, jolt: _jolt, ...emitters }: Beat): number {
  const ends = Object.values(emitters).flatMap((list: Staging[]) =>
    list.map(({ delay, life, copies }) => delay + life + (copies ? (copies.count - 1) * copies.every : 0)),
  );
  return Math.max(0, ...ends);
}
