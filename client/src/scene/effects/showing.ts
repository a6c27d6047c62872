// One beat of a visual in progress: where it is, how old, and what that means for each of its emitters.

import { type Color, Euler, MathUtils, Vector3 } from 'three';
import type { Beat } from '../../generated/Beat';
import type { Glint } from '../../generated/Glint';
import { colourOf } from './colours';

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
  /** Runs when `heldFor` is up, unless it was stopped first. */
  onEnd?: () => void;
}

export type Staging = Pick<Glint, 'delay' | 'life' | 'pulses' | 'at' | 'travel'>;

/** How one emitter stands in this frame. */
export class Moment {
  readonly position = new Vector3();
  /** In seconds, since its delay ran out. */
  age = 0;
  /** From 0 to 1 over its life. */
  progress = 0;
  /** The same, but quick at first and slow at the end. */
  growth = 0;
  /** From 1, fully there, to 0. */
  presence = 0;

  between(span: readonly [number, number]): number {
    return MathUtils.lerp(span[0], span[1], this.growth);
  }
}

const FADE_IN_SECONDS = 0.1;
const FADE_OUT_SECONDS = 0.15;
const FADES_FROM = 0.45;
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
  private readonly start = new Vector3();
  private endsAt: number;

  constructor(
    readonly beat: Beat,
    private readonly where: Where,
    private readonly casting: Casting,
  ) {
    this.held = casting.heldFor !== undefined;
    this.scale = casting.scale ?? 1;
    this.endsAt = casting.heldFor ?? lengthOf(beat);
    const spot = spotOf(where);
    this.start.copy(this.position.copy(spot));
    this.turn.y = spot.facing ?? 0;
  }

  get ended(): boolean {
    return this.age >= this.endsAt;
  }

  get gone(): boolean {
    return this.age >= this.endsAt + FADE_OUT_SECONDS;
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
    }
    if (!this.ended) return;
    this.casting.onEnd?.();
    this.stop();
  }

  colour(own: string | null): Readonly<Color> {
    return colourOf(own ?? this.casting.tint ?? UNTINTED);
  }

  /** Fills in `moment`, and says whether the emitter shows. What is `rooted` stays where a blow fell. */
  find(staging: Staging, moment: Moment, rooted = false): boolean {
    const { heldFor = Infinity, stature = 1 } = this.casting;
    const { at, travel } = staging;
    const steady = this.held && !staging.pulses;
    moment.age = this.age - staging.delay;
    const lives = moment.age / (steady && heldFor > 0 && heldFor < Infinity ? heldFor : staging.life);
    moment.progress = this.held && staging.pulses ? lives % 1 : MathUtils.clamp(lives, 0, 1);
    moment.growth = 1 - (1 - moment.progress) ** 3;

    moment.presence = steady ? 1 : 1 - MathUtils.smoothstep(moment.progress, FADES_FROM, 1);
    if (this.held) {
      const sinceBirth = steady ? moment.age : moment.progress * staging.life;
      const leaving = 1 - (this.age - this.endsAt) / FADE_OUT_SECONDS;
      moment.presence *= Math.min(1, sinceBirth / FADE_IN_SECONDS, leaving);
    }

    moment.position.fromArray(travel).multiplyScalar(moment.growth);
    moment.position.x += at[0];
    moment.position.y += at[1] * stature;
    moment.position.z += at[2];
    moment.position.multiplyScalar(this.scale).applyEuler(this.turn);
    moment.position.add(rooted && !this.held ? this.start : this.position);
    return moment.age >= 0 && moment.presence > 0;
  }
}

function lengthOf({ sound: _, ...emitters }: Beat): number {
  const ends = Object.values(emitters).flatMap((list: Staging[]) =>
    list.map(({ delay, life }) => delay + life),
  );
  return Math.max(0, ...ends);
}
