// A mesh builder that also gathers the lamps and smoke of what it draws.

import { type Color, Triangle, Vector3 } from 'three';
import { MeshBuilder } from '../kit/mesh-builder';
import { colourOf, type Paint, ramp, shade, type Tint } from '../kit/paint';
import { Corner, type Finish, type Triple } from '../kit/surface';

export const CANDLELIGHT = '#ffb250';

/** A lamp in a prop's own frame. */
export interface BuiltLamp {
  readonly at: Vector3;
  readonly colour: Color;
  readonly radius: number;
  readonly strength: number;
  readonly halo: number;
}

/** A point of a curved surface, for two shares from 0 to 1. */
export type Sheet = (across: number, down: number) => Triple;

/** The step over which a sheet's slope is measured. */
const NUDGE = 0.02;

const tangent = new Vector3();
const nearby = new Vector3();
const corners = [new Corner(), new Corner(), new Corner(), new Corner()] as const;

export class PropBuilder extends MeshBuilder {
  readonly lamps: BuiltLamp[] = [];
  readonly smoke: Vector3[] = [];
  /** Whether windows are drawn dark, behind closed shutters. */
  asleep = false;

  light(at: Triple, radius: number, strength: number, halo = 0, colour: Tint = CANDLELIGHT): void {
    this.lamps.push({ at: this.locate(at), colour: colourOf(colour), radius, strength, halo });
  }

  /** Seen from the side where its corners run anticlockwise, and painted from the edge `a`-`b` to the edge `c`-`d`. */
  quad(a: Triple, b: Triple, c: Triple, d: Triple, paint: Paint, finish: Finish = {}): void {
    const [first, second, third, fourth] = corners;
    first.position.fromArray(a);
    second.position.fromArray(b);
    third.position.fromArray(c);
    fourth.position.fromArray(d);
    Triangle.getNormal(first.position, second.position, third.position, first.normal);
    corners.forEach(({ normal, colour }, index) => {
      normal.copy(first.normal);
      ramp(paint, index < 2 ? 0 : 1, colour);
    });
    this.face(first, second, third, fourth, { mottle: 0, ...finish });
  }

  /** A smooth surface of `columns` by `rows`, seen from where `across` runs right and `down` runs down. */
  sheet(
    point: Sheet,
    [columns, rows]: readonly [number, number],
    tintAt: (across: number, down: number) => Tint,
  ): void {
    for (let cell = 0; cell < columns * rows; cell++) {
      corners.forEach(({ position, normal, colour }, index) => {
        const across = ((cell % columns) + Number(index === 1 || index === 2)) / columns;
        const down = (Math.floor(cell / columns) + Number(index > 1)) / rows;
        position.fromArray(point(across, down));
        tangent.fromArray(point(across + NUDGE, down)).sub(nearby.fromArray(point(across - NUDGE, down)));
        normal.fromArray(point(across, down + NUDGE)).sub(nearby.fromArray(point(across, down - NUDGE)));
        normal.cross(tangent).normalize();
        colour.copy(colourOf(tintAt(across, down)));
      });
      this.face(...corners, { soft: 0.8, mottle: 0.03 });
    }
  }

  /** An upright rectangle that faces +z, centred on `at` and painted from bottom to top. */
  panel([x, y, z]: Triple, width: number, height: number, paint: Paint, finish?: Finish): void {
    const [left, right, low, high] = [x - width / 2, x + width / 2, y - height / 2, y + height / 2];
    this.quad([left, low, z], [right, low, z], [right, high, z], [left, high, z], paint, finish);
  }

  /** A box fixed to a wall, of which a coarse drawing keeps only the front. */
  board([x, y, z]: Triple, size: Triple, paint: Paint, finish?: Finish): void {
    if (this.coarse) this.panel([x, y, z + size[2] / 2], size[0], size[1], paint, finish);
    else this.box([x, y, z], size, paint, finish);
  }

  /** Runs `draw` on each side of a box, in a frame whose +z points out of that side. The front is side 0. */
  aroundBox(width: number, depth: number, draw: (length: number, side: number) => void): void {
    for (let side = 0; side < 4; side++) {
      const [length, thickness] = side % 2 ? [depth, width] : [width, depth];
      this.place({ turn: [0, (side * Math.PI) / 2, 0] }, () =>
        this.place({ at: [0, 0, thickness / 2] }, () => draw(length, side)),
      );
    }
  }

  /** A colour made lighter or darker by chance, so that no two stones or shingles match. */
  weathered(tint: Tint, amount = 0.18): Color {
    return shade(tint, 1 + this.random.spread(amount));
  }
}
