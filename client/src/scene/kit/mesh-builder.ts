// Draws the game's few primitive shapes into one vertex-coloured geometry.
import { MathUtils, Triangle } from 'three';
import { drawLoft, type LoftOptions, type Section } from './loft';
import { type Paint, ramp } from './paint';
import { Random } from './random';
import { type BallOptions, drawBall, drawBox, drawPlate, type Pair, type PlateOptions } from './solids';
import { Corner, type Finish, Surface, type Triple } from './surface';

/** A level of a lathe: its height, its radii along x and z, and how far it is shifted along z. */
export type Level = readonly [y: number, width: number, depth?: number, shift?: number];

export interface SpikeOptions extends LoftOptions {
  /** Pushes the middle aside, which curves the spike. */
  bend?: Triple;
  /** The radius at the middle, as a share of `radius`. */
  fat?: number;
  /** Depth as a share of width. */
  flat?: number;
}

const SPIKE_WAIST = 0.42;
const SPIKE_ROOT = 0.85;
const FEWEST_COARSE_SIDES = 5;
const corners = [new Corner(), new Corner(), new Corner()] as const;

export class MeshBuilder extends Surface {
  readonly random: Random;
  /** A coarse builder spends about half the triangles on the same calls. */
  readonly coarse: boolean;

  constructor({ seed = 1, coarse = false } = {}) {
    super();
    this.random = new Random(seed);
    this.coarse = coarse;
  }

  /** Painted from the first section to the last. */
  loft(sections: readonly Section[], paint: Paint, options: LoftOptions = {}): void {
    const seed = options.seed ?? this.seedFor(options);
    drawLoft(this, sections, paint, { ...options, seed, ...(this.coarse && coarsen(options)) });
  }

  /** A loft that stands on the y axis. List its levels from the bottom up. */
  lathe(levels: readonly Level[], paint: Paint, options: LoftOptions = {}): void {
    const sections = levels.map(
      ([y, width, depth = width, shift = 0]): Section => [0, y, shift, width, depth],
    );
    this.loft(sections, paint, { sides: 10, axis: [0, 1, 0], ...options });
  }

  rod(from: Triple, to: Triple, radius: number, paint: Paint, options: LoftOptions = {}): void {
    const ends = [from, to].map((end): Section => [...end, radius]);
    this.loft(ends, paint, { sides: 5, ...options });
  }

  /** A cone with a waist, open at its root: fur, ears, tusks, leaves. */
  spike(from: Triple, to: Triple, radius: number, paint: Paint, options: SpikeOptions = {}): void {
    const { bend = [0, 0, 0], fat = 0.75, flat = 1 } = options;
    const waist = (axis: 0 | 1 | 2) => MathUtils.lerp(from[axis], to[axis], SPIKE_WAIST) + bend[axis];
    const sections: Section[] = [
      [...from, radius * SPIKE_ROOT, radius * SPIKE_ROOT * flat],
      [waist(0), waist(1), waist(2), radius * fat, radius * fat * flat],
      [...to, 0],
    ];
    this.loft(sections, paint, { sides: 4, open: true, ...options });
  }

  /** Painted from bottom to top. */
  ball(at: Triple, radius: number | Triple, paint: Paint, options: BallOptions = {}): void {
    const detail = (options.detail ?? 1) - (this.coarse ? 1 : 0);
    const seed = options.seed ?? this.seedFor(options);
    this.place({ at, scale: radius }, () => drawBall(this, paint, { ...options, detail, seed }));
  }

  /** Centred on `at`, and painted from bottom to top. */
  box(at: Triple, size: Triple, paint: Paint, finish: Finish = {}): void {
    this.place({ at, scale: size }, () => drawBox(this, paint, { mottle: 0, ...finish }));
  }

  /** An outline in x and y that swells by `swell` on each side: shields, blades, feathers. */
  plate(outline: readonly Pair[], swell: number, paint: Paint, options: PlateOptions = {}): void {
    drawPlate(this, outline, swell, paint, { soft: 0, ...options });
  }

  /** Seen from the side where its corners run anticlockwise. A ramp of three paints one corner each. */
  triangle(a: Triple, b: Triple, c: Triple, paint: Paint, finish: Finish = {}): void {
    const [first, second, third] = corners;
    first.position.fromArray(a);
    second.position.fromArray(b);
    third.position.fromArray(c);
    Triangle.getNormal(first.position, second.position, third.position, first.normal);
    corners.forEach(({ normal, colour }, index) => {
      normal.copy(first.normal);
      ramp(paint, index / 2, colour);
    });
    this.face(first, second, third, undefined, finish);
  }

  private seedFor({ rough }: { rough?: number }): number {
    return rough ? Math.floor(this.random.next() * 1024) : 0;
  }
}

function coarsen({ sides = 8, star, stripe, droop }: LoftOptions): LoftOptions {
  const fewer = Math.max(FEWEST_COARSE_SIDES, Math.round(sides * 0.6));
  const alternates = star || stripe || droop;
  return { smooth: 1, sides: Math.min(sides, alternates ? fewer + (fewer % 2) : fewer) };
}
