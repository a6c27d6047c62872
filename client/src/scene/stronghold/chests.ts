// The chests on explored ground: they spring up or fall from the sky, and burst open when someone takes them.

import { Color, Matrix4, Vector3 } from 'three';
import { type Point, reign } from '../../state/stronghold';
import { arch, overshoot, through } from '../bodies/easing';
import type { Easel } from './easel';
import { enlargement } from './marshal';

const FALL = { seconds: 0.8, height: 30, bounce: 0.35 };
const APPEAR_SECONDS = 0.35;
const OPEN_SECONDS = 0.6;
/** A chest that appears this near a spot that an event has touched, and this soon after, was sent by it. */
const OMEN = { distance: 1, seconds: 2 };
const GLEAM = { colour: new Color('#ffd060'), radius: 3 };

const matrix = new Matrix4();
const size = new Vector3();
const shine = new Color();

interface Chest {
  readonly at: Vector3;
  age: number;
  falls: boolean;
  sinceOpened: number | undefined;
}

export class Chests {
  private readonly chests = new Map<string, Chest>();
  private touched: { at: Point; until: number }[] = [];
  private shown: readonly Point[] | undefined;
  private clock = 0;

  constructor(private readonly easel: Easel) {}

  /** An event has touched these spots. */
  expect(spots: readonly Point[]): void {
    const { clock } = this;
    const fresh = spots.map((at) => ({ at, until: clock + OMEN.seconds }));
    this.touched = [...this.touched.filter(({ until }) => until > clock), ...fresh];
  }

  update(dt: number): void {
    const lying = reign.peek()?.chests;
    this.clock += dt;
    if (lying && lying !== this.shown) this.take(lying);
    for (const [key, chest] of this.chests) {
      chest.age += dt;
      if (chest.sinceOpened !== undefined) chest.sinceOpened += dt;
      if ((chest.sinceOpened ?? 0) > OPEN_SECONDS) this.chests.delete(key);
      else this.draw(chest);
    }
  }

  clear(): void {
    this.chests.clear();
    this.touched = [];
    this.shown = undefined;
  }

  private take(lying: readonly Point[]): void {
    const { chests, clock } = this;
    const keys = new Set(lying.map(String));
    this.shown = lying;
    for (const [key, chest] of chests) if (!keys.has(key)) chest.sinceOpened ??= 0;
    for (const spot of lying) {
      if (chests.has(String(spot))) continue;
      const [x, z] = spot;
      const falls = this.touched.some(
        ({ at, until }) => until > clock && Math.hypot(at[0] - x, at[1] - z) < OMEN.distance,
      );
      const at = new Vector3(x, this.easel.lookout.venue.surfaceAt(x, z), z);
      chests.set(String(spot), { at, age: 0, falls: falls && !this.easel.isCalm, sinceOpened: undefined });
    }
  }

  private draw({ at, age, falls, sinceOpened = 0 }: Chest): void {
    const { props, lookout } = this.easel;
    const { stage, pack } = lookout.venue;
    const fallen = falls ? through(age, 0, FALL.seconds) : 1;
    const bounce = falls ? arch(through(age, FALL.seconds, FALL.bounce)) : 0;
    const opened = through(sinceOpened, 0, OPEN_SECONDS);
    // It rears up, flashing, and is gone.
    const grown = overshoot(through(age, 0, APPEAR_SECONDS)) * (1 + opened / 2) * (1 - opened ** 4);
    matrix.makeRotationX((1 - fallen) * 5 - arch(opened) * 0.6);
    matrix.scale(size.setScalar(grown * enlargement(1, lookout.distance)));
    matrix.setPosition(at.x, at.y + (1 - fallen ** 2) * FALL.height + bounce + arch(opened), at.z);
    props.draw(props.get(pack.stronghold.props.chest), matrix, shine.setScalar(1 + 2 * opened));
    stage.lights.glow(at, GLEAM.colour, GLEAM.radius, fallen);
  }
}
