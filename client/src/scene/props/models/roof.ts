// Roofs, laid one shingle at a time over a sagging, hollow slope.

import { MathUtils, Vector3 } from 'three';
import type { Covering } from '../../../generated/Covering';
import type { Roof } from '../../../generated/Roof';
import type { Section } from '../../kit/loft';
import { mix, shade, type Tint } from '../../kit/paint';
import { noise } from '../../kit/random';
import type { Triple } from '../../kit/surface';
import type { PropBuilder } from '../prop-builder';
import { drawQuilt } from './quilt';

/** A point of a slope: `along` its courses and `down` from its top, both from 0 to 1. */
type Slope = (along: number, down: number) => Triple;

interface Laying {
  width: number;
  course: number;
  /** How far each tip stands off the course below. */
  lift: number;
  /** How much the length of one differs from the next, as a share of a course. */
  ragged: number;
  /** How much of each corner is cut from the tip. */
  round: number;
  gap: number;
}

const LAYINGS: Record<Exclude<Covering, 'turf' | 'snow'>, Laying> = {
  shingles: { width: 0.55, course: 0.58, lift: 0.12, ragged: 0.14, round: 0, gap: 0.03 },
  scales: { width: 0.5, course: 0.5, lift: 0.11, ragged: 0.04, round: 0.28, gap: 0.02 },
  thatch: { width: 0.24, course: 0.85, lift: 0.26, ragged: 0.13, round: 0, gap: -0.08 },
};
const HOLLOW = 0.3;
const SAG = 0.045;
const MOSS = '#6f8a48';
const COARSE_WIDTH = 2.4;
const COARSE_COURSE = 1;

/** The share of a roof's rise that is left at `down` of the way from the ridge to the eaves. */
export function roofProfile(down: number): number {
  return (1 - down) * (1 - HOLLOW * down);
}

/** Stands on its eaves, with the ridge along z. The ends of the ridge ride above `rise`. */
export function drawRoof(builder: PropBuilder, span: number, length: number, roof: Roof, timber: Tint): void {
  const slope: Slope = (along, down) => {
    const sag = (along * 2 - 1) ** 2 * length * SAG * (1 - down * 0.7);
    return [(span / 2) * down, roof.rise * roofProfile(down) + sag, length * (0.5 - along)];
  };
  const girth = Math.min(0.17, 0.05 + span * 0.02);
  const steps = builder.coarse ? 2 : 5;
  const beam = (point: (share: number) => Triple, radius: number, tint: Tint, sides: number) => {
    const sections = Array.from(
      { length: steps + 1 },
      (_, step): Section => [...point(step / steps), radius],
    );
    builder.loft(sections, tint, { sides: builder.coarse ? 3 : sides, soft: 0.2, open: builder.coarse });
  };
  builder.mirror(() => {
    cover(builder, slope, () => length, Math.hypot(span / 2, roof.rise), roof);
    line(builder, slope, builder.coarse ? 1 : 4, steps, shade(roof.colour, 0.25), shade(timber, 0.8));
    for (const end of [0, 1]) beam((share) => slope(end, share * 1.1 - 0.07), girth, timber, 4);
  });
  const thatched = roof.covering === 'thatch';
  const ridge = (share: number) => raised(slope(share * 1.04 - 0.02, 0), thatched ? -0.1 : 0.03);
  beam(ridge, thatched ? girth * 2.4 : girth, shade(roof.colour, thatched ? 0.7 : 0.55), 6);
}

export function drawSpire(builder: PropBuilder, radius: number, roof: Roof): void {
  const slope: Slope = (along, down) => {
    const angle = along * Math.PI * 2;
    const height = roof.rise * roofProfile(down) * (1 - HOLLOW * down);
    return [Math.sin(angle) * radius * down, height, Math.cos(angle) * radius * down];
  };
  const dark = shade(roof.colour, 0.25);
  cover(
    builder,
    slope,
    (down) => Math.PI * 2 * Math.max(radius * down, 0.5),
    Math.hypot(radius, roof.rise),
    roof,
    7,
  );
  line(
    builder,
    (along, down) => raised(slope(along, down), -0.1),
    builder.coarse ? 7 : 12,
    builder.coarse ? 1 : 4,
    dark,
    dark,
  );
}

function raised([x, y, z]: Triple, by: number): Triple {
  return [x, y + by, z];
}

/** The boards beneath the covering, which are seen from below and cast the roof's shadow. */
function line(
  builder: PropBuilder,
  slope: Slope,
  columns: number,
  rows: number,
  above: Tint,
  below: Tint,
): void {
  for (let column = 0; column < columns; column++) {
    for (let row = 0; row < rows; row++) {
      const corner = (right: number, lower: number) =>
        raised(slope((column + right) / columns, (row + lower) / rows), -0.04);
      const [a, b, c, d] = [corner(0, 1), corner(1, 1), corner(1, 0), corner(0, 0)];
      if (!builder.coarse) builder.quad(a, b, c, d, above);
      builder.quad(b, a, d, c, below);
    }
  }
}

function cover(
  builder: PropBuilder,
  slope: Slope,
  widthAt: (down: number) => number,
  fall: number,
  roof: Roof,
  fewest = 1,
): void {
  if (roof.covering === 'turf' || roof.covering === 'snow') {
    drawQuilt(builder, slope, { length: widthAt(1), fall, closed: fewest > 1 }, roof);
    return;
  }
  const laying = LAYINGS[roof.covering];
  const { coarse, random } = builder;
  const courses = Math.max(2, Math.round(fall / (coarse ? COARSE_COURSE : laying.course)));
  const patches = random.next() * 100;
  for (let course = 0; course < courses; course++) {
    const top = course / courses;
    const count = Math.max(
      fewest,
      Math.round(widthAt(top + 1 / courses) / (coarse ? COARSE_WIDTH : laying.width)),
    );
    const stagger = coarse ? 0 : (course % 2) / 2;
    for (let index = -stagger; index < count; index++) {
      const gap = coarse ? 0 : laying.gap;
      const left = Math.max(0, index + gap) / count;
      const right = Math.min(count, index + 1 - gap) / count;
      const moss = MathUtils.smoothstep(noise(patches + left * 4, top * 3), 0.62, 0.95) * 0.45;
      const tint = builder.weathered(mix(roof.colour, MOSS, moss), coarse ? 0.1 : 0.2);
      const tip = top + (1.15 + (coarse ? 0 : random.spread(laying.ragged))) / courses;
      drawShingle(builder, slope, [left, right], [top, tip], tint, laying);
    }
  }
}

const across = new Vector3();
const outward = new Vector3();
const origin = new Vector3();

function drawShingle(
  builder: PropBuilder,
  slope: Slope,
  [left, right]: [number, number],
  [top, tip]: [number, number],
  tint: Tint,
  { lift, round }: Laying,
): void {
  origin.fromArray(slope(left, tip));
  across.fromArray(slope(right, tip)).sub(origin);
  outward.fromArray(slope(left, top)).sub(origin).cross(across).setLength(-lift);
  if (!builder.coarse) outward.multiplyScalar(builder.random.between(0.8, 1.25));
  const point = (x: number, y: number, off = y): Triple => {
    const [east, up, south] = slope(MathUtils.lerp(left, right, x), MathUtils.lerp(top, tip, y));
    return [east + outward.x * off, up + outward.y * off, south + outward.z * off];
  };
  const cut = builder.coarse ? 0 : round;
  const [a, b] = [point(0, 1 - cut), point(1, 1 - cut)];
  builder.quad(a, b, point(1, 0), point(0, 0), [tint, shade(tint, 0.62)]);
  if (builder.coarse) return;
  const [c, d] = [point(cut, 1), point(1 - cut, 1)];
  if (cut) builder.quad(c, d, b, a, [shade(tint, 1.15), tint]);
  builder.quad(point(cut, 1, 0.1), point(1 - cut, 1, 0.1), d, c, shade(tint, 0.55));
}
