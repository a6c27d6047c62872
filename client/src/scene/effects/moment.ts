// How one copy of one emitter stands in this frame: whether it shows, where, and how far along it is.

import { Euler, MathUtils, Vector3 } from 'three';
import { hash } from '../kit/random';
import type { Showing, Staging } from './showing';

/** Steps by which points fill a disc evenly. */
export const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** Steps by which shares fill the range from 0 to 1 evenly, in no order. */
const GOLDEN_SHARE = Math.SQRT2 - 1;
const FADE_IN_SECONDS = 0.1;
const FADES_FROM = 0.45;
const NOWHERE = [0, 0, 0] as const;

type Place = readonly [number, number, number];

export function copiesOf({ copies }: Staging, { casting }: Showing): number {
  if (!copies) return 1;
  return copies.per_stack ? Math.min(copies.count, casting.stacks?.() ?? 1) : copies.count;
}

export class Moment {
  readonly position = new Vector3();
  /** The way its beat faces, and then its own turn in a fan or an orbit. */
  readonly turn = new Euler(0, 0, 0, 'YXZ');
  /** Its own for each copy, and for each life of one that pulses. */
  seed = 0;
  /** What its copy adds to its roll, in degrees. */
  tilt = 0;
  /** In seconds, its copy's included. */
  delay = 0;
  /** In seconds, since its delay ran out. */
  age = 0;
  /** From 0 to 1 over its life. */
  progress = 0;
  /** The same, but quick at first and slow at the end. */
  growth = 0;
  /** From 1, fully there, to 0. */
  presence = 0;
  /** How far its copy lies from the first, as left, up and ahead. */
  private readonly shift = new Vector3();
  private readonly origin = new Vector3();

  between(span: readonly [number, number]): number {
    return MathUtils.lerp(span[0], span[1], this.growth);
  }

  /** Becomes this copy of an emitter, and says whether it shows. What is `rooted` stays where a blow fell. */
  find(staging: Staging, copy: number, showing: Showing, rooted = false): boolean {
    const lives = this.time(staging, copy, showing);
    const round = showing.held && staging.pulses ? Math.floor(lives) : 0;
    this.arrange(staging, copy, showing.seed + round * 7, showing);
    this.origin.copy(rooted && !showing.held ? showing.start : showing.position);
    const { arrives, life } = staging;
    const travelled = arrives === null ? this.growth : Math.min(1, (this.progress * life) / arrives);
    this.locate(staging.at, showing, this.position, staging.travel, travelled);
    return this.age >= 0 && this.presence > 0;
  }

  /** Writes to `point` where a place of this copy lies in the world. */
  locate(at: Place, showing: Showing, point: Vector3, travel: Place = NOWHERE, travelled = 0): Vector3 {
    point.fromArray(travel).multiplyScalar(travelled).add(this.shift);
    point.x += at[0];
    point.y += at[1] * (showing.casting.stature ?? 1);
    point.z += at[2];
    return point.multiplyScalar(showing.scale).applyEuler(this.turn).add(this.origin);
  }

  /** Returns how many lives it has lived. */
  private time(staging: Staging, copy: number, showing: Showing): number {
    const { held, casting } = showing;
    const { heldFor = Infinity } = casting;
    const steady = held && !staging.pulses;
    this.delay = staging.delay + copy * (staging.copies?.every ?? 0);
    this.age = showing.age - this.delay;
    const lives = this.age / (steady && heldFor > 0 && heldFor < Infinity ? heldFor : staging.life);
    this.progress = held && staging.pulses ? lives % 1 : MathUtils.clamp(lives, 0, 1);
    this.growth = 1 - (1 - this.progress) ** 3;
    this.presence = steady ? 1 : 1 - MathUtils.smoothstep(this.progress, FADES_FROM, 1);
    if (held) {
      const sinceBirth = steady ? this.age : this.progress * staging.life;
      this.presence *= Math.min(
        1,
        sinceBirth / Math.min(FADE_IN_SECONDS, staging.life / 4),
        showing.lingering,
      );
    }
    return lives;
  }

  private arrange({ copies, orbit }: Staging, copy: number, seed: number, showing: Showing): void {
    const { shift, turn } = this;
    this.seed = seed + copy * 31;
    this.tilt = 0;
    shift.setScalar(0);
    turn.copy(showing.turn);
    // What orbits keeps its course when the unit under it turns.
    if (orbit !== 0) turn.y = (showing.held ? 0 : turn.y) + MathUtils.degToRad(orbit * showing.age);
    if (!copies) return;
    const away = copies.scatter * Math.sqrt((hash(seed, 0) + copy * GOLDEN_SHARE) % 1);
    const heading = seed + copy * GOLDEN_ANGLE;
    shift.fromArray(copies.step).multiplyScalar(copy);
    shift.x += Math.sin(heading) * away;
    shift.z += Math.cos(heading) * away;
    turn.y += MathUtils.degToRad(copies.fan * ((copy + 0.5) / copies.count - 0.5));
    this.tilt = copies.tilt * (2 * hash(seed, copy, 1) - 1);
  }
}
