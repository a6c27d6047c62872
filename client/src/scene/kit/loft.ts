// Skins elliptical sections along a spine: the shape behind trunks, limbs, hats, horns and blades.
import { MathUtils, Vector3 } from 'three';
import { band, colourOf, type Paint, ramp, type Tint } from './paint';
import { hash } from './random';
import { Corner, type Finish, type Surface, type Triple } from './surface';

/** A point of the spine and the radii there. `width` lies along x where the spine allows it. */
export type Section = readonly [x: number, y: number, z: number, width: number, depth?: number];

export interface LoftOptions extends Finish {
  sides?: number;
  /** Above 1, each span is curved in this many steps. */
  smooth?: number;
  /** Holds every section square to this direction, instead of to the spine. */
  axis?: Triple;
  /** Pulls every other side in by this share: pleats, fur, pine tiers. */
  star?: number;
  /** Drops the remaining sides back along the spine, by this share of the width. */
  droop?: number;
  /** Moves each corner in or out by up to this share. */
  rough?: number;
  seed?: number;
  /** Paints in hard bands instead of a ramp. */
  bands?: boolean;
  /** Repaints every other side. */
  stripe?: Tint;
  /** Leaves both ends uncovered. */
  open?: boolean;
  /** Repaints the ends. */
  cap?: Tint;
}

const POINT = 0.004;
const rings: [Corner[], Corner[]] = [[], []];
const hub = new Corner();
const spine = new Vector3();
const along = new Vector3();
const across = new Vector3();
const through = new Vector3();

export function drawLoft(
  surface: Surface,
  given: readonly Section[],
  paint: Paint,
  options: LoftOptions,
): void {
  const sections = curve(given, options.smooth ?? 1);
  const sides = options.sides ?? 8;
  const last = sections.length - 1;
  let [previous, ring] = rings;
  sections.forEach((section, index) => {
    const slope = orient(sections[index - 1] ?? section, sections[index + 1] ?? section, index, options);
    shapeRing(ring, sides, section, slope, index, options);
    for (let side = 0; index > 0 && side < sides; side++) {
      const a = cornerOf(previous, side);
      const b = cornerOf(previous, (side + 1) % sides);
      const c = cornerOf(ring, (side + 1) % sides);
      const d = cornerOf(ring, side);
      const coat = options.stripe && side % 2 ? options.stripe : paint;
      if (options.bands) d.colour.copy(band(coat, (index - 0.5) / last, a.colour));
      else {
        ramp(coat, (index - 1) / last, a.colour);
        ramp(coat, index / last, d.colour);
      }
      b.colour.copy(a.colour);
      c.colour.copy(d.colour);
      surface.face(a, b, c, d, options);
    }
    if ((index === 0 || index === last) && !options.open && section[3] > POINT) {
      hub.position.set(section[0], section[1], section[2]);
      hub.normal.copy(along).multiplyScalar(index === 0 ? -1 : 1);
      if (options.cap) hub.colour.copy(colourOf(options.cap));
      else ramp(paint, index / last, hub.colour);
      drawCap(surface, ring, sides, options);
    }
    [previous, ring] = [ring, previous];
  });
}

/** Carries the section's frame along the spine without twisting it, and returns how fast the loft widens. */
function orient(before: Section, after: Section, index: number, { axis }: LoftOptions): number {
  spine.set(after[0] - before[0], after[1] - before[1], after[2] - before[2]);
  if (axis) along.fromArray(axis);
  else along.copy(spine).normalize();
  if (index === 0) across.fromArray(Math.abs(along.x) > 0.93 ? [0, 0, 1] : [1, 0, 0]);
  across.addScaledVector(along, -across.dot(along)).normalize();
  through.crossVectors(along, across);
  return Math.atan2(girth(after) - girth(before), spine.dot(along));
}

function shapeRing(
  ring: Corner[],
  sides: number,
  [x, y, z, width, depth = width]: Section,
  slope: number,
  index: number,
  { star = 0, droop = 0, rough = 0, seed = 0 }: LoftOptions,
): void {
  for (let side = 0; side < sides; side++) {
    const angle = ((side + 0.5) / sides) * Math.PI * 2;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const reach = (side % 2 ? 1 - star : 1) * (1 + rough * (hash(side, index, seed) * 2 - 1));
    const { position, normal } = cornerOf(ring, side);
    position
      .set(x, y, z)
      .addScaledVector(across, cos * width * reach)
      .addScaledVector(through, sin * depth * reach)
      .addScaledVector(along, side % 2 ? 0 : -droop * width);
    normal
      .copy(along)
      .multiplyScalar(-Math.sin(slope))
      .addScaledVector(across, cos * Math.cos(slope))
      .addScaledVector(through, sin * Math.cos(slope));
  }
}

const rim = [new Corner(), new Corner()] as const;

function drawCap(surface: Surface, ring: Corner[], sides: number, finish: Finish): void {
  for (const corner of rim) {
    corner.normal.copy(hub.normal);
    corner.colour.copy(hub.colour);
  }
  for (let side = 0; side < sides; side++) {
    rim[0].position.copy(cornerOf(ring, side).position);
    rim[1].position.copy(cornerOf(ring, (side + 1) % sides).position);
    surface.face(hub, rim[0], rim[1], undefined, finish);
  }
}

function cornerOf(ring: Corner[], side: number): Corner {
  ring[side] ??= new Corner();
  return ring[side];
}

function girth([, , , width, depth = width]: Section): number {
  return (width + depth) / 2;
}

/** Adds sections along a Catmull-Rom curve through the given ones. */
function curve(sections: readonly Section[], steps: number): readonly Section[] {
  if (steps <= 1) return sections;
  const last = sections.length - 1;
  return Array.from({ length: last * steps + 1 }, (_, step): Section => {
    const span = Math.floor(step / steps);
    const share = (step % steps) / steps;
    const value = (part: number): number => {
      const at = (offset: number): number => {
        const section = sections[MathUtils.clamp(span + offset, 0, last)];
        return section?.[part] ?? section?.[3] ?? 0;
      };
      const [a, b, c, d] = [at(-1), at(0), at(1), at(2)];
      return b + 0.5 * share * (c - a + share * (2 * a - 5 * b + 4 * c - d + share * (3 * (b - c) + d - a)));
    };
    return [value(0), value(1), value(2), Math.max(0, value(3)), Math.max(0, value(4))];
  });
}
