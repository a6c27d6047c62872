// Coursed stones: flat walls, blocks and round towers.

import { MathUtils } from 'three';
import { mix, shade, type Tint } from '../../kit/paint';
import type { Triple } from '../../kit/surface';
import { STUMP_HEIGHT } from '../bulk';
import type { PropBuilder } from '../prop-builder';

const COURSE = 0.42;
const STONE = 0.75;
const JOINT = 0.04;
const MORTAR = 0.45;
/** How far stonework runs below its foot, to meet ground that slopes. */
const FOOTING = 0.8;
const CASTS = ['#b09a80', '#7080a0', '#7c9468'];
/** The share of the stones that a coarse drawing picks out on a plain wall. */
const COARSE_SHARE = 0.16;

function drawStone(
  builder: PropBuilder,
  x: number,
  y: number,
  width: number,
  height: number,
  colour: Tint,
): void {
  const { random } = builder;
  const tint = builder.weathered(mix(colour, random.pick(CASTS), random.next() * 0.22), 0.22);
  if (builder.coarse) {
    if (random.next() < COARSE_SHARE) builder.panel([x, y, 0.03], width, height, tint);
    return;
  }
  const out = random.between(0.04, 0.09);
  const [left, right] = [x - width / 2 + JOINT / 2, x + width / 2 - JOINT / 2];
  const [low, high] = [y - height / 2 + JOINT, y + height / 2];
  const topLeft: Triple = [left + random.next() * 0.05, high - random.between(0.04, 0.08), out];
  const topRight: Triple = [right - random.next() * 0.05, high - random.between(0.04, 0.08), out];
  builder.quad([left, low, out], [right, low, out], topRight, topLeft, [shade(tint, 0.82), tint]);
  builder.quad(topLeft, topRight, [right, high, 0], [left, high, 0], tint);
}

/** What shows between the stones. A coarse drawing has few of them, so it is nearly their colour. */
export function mortarOf(builder: PropBuilder, colour: Tint): Tint {
  return shade(colour, builder.coarse ? 0.78 : MORTAR);
}

/** Covers a wall that stands on y = 0 and faces +z. */
export function drawStoneFace(builder: PropBuilder, width: number, height: number, colour: Tint): void {
  const courses = Math.max(1, Math.round(height / COURSE));
  const end = width / 2 + 0.04;
  for (let course = 0; course < courses; course++) {
    let left = -end;
    while (left < end) {
      let right = left + STONE * builder.random.between(0.6, 1.35);
      if (right > end - STONE * 0.35) right = end;
      drawStone(
        builder,
        (left + right) / 2,
        ((course + 0.5) * height) / courses,
        right - left,
        height / courses,
        colour,
      );
      left = right;
    }
  }
}

export function drawMasonry(builder: PropBuilder, [width, height, depth]: Triple, colour: Tint): void {
  const core: Triple = [width, height + FOOTING, depth];
  builder.box([0, (height - FOOTING) / 2, 0], core, mortarOf(builder, colour), { top: colour });
  builder.aroundBox(width, depth, (length) => drawStoneFace(builder, length, height, colour));
}

export function drawTurret(
  builder: PropBuilder,
  [foot, top]: readonly [number, number],
  height: number,
  colour: Tint,
): void {
  const levels = [[-FOOTING, foot] as const, [0, foot] as const, [height, top] as const];
  builder.lathe(levels, mortarOf(builder, colour), { sides: 14, cap: colour });
  // A floor, which shows only when the tower is cut away.
  const floor = Math.min(height, STUMP_HEIGHT) - JOINT;
  const inside = MathUtils.lerp(foot, top, floor / height);
  builder.lathe(
    [
      [floor, inside],
      [floor + JOINT / 2, 0],
    ],
    [shade(colour, 0.7), colour],
    { sides: 14, open: true },
  );
  const courses = Math.max(1, Math.round(height / COURSE));
  const count = Math.max(9, Math.round((Math.PI * (foot + top)) / STONE));
  const lean = Math.atan2(top - foot, height);
  for (let course = 0; course < courses; course++) {
    const share = (course + 0.5) / courses;
    const radius = MathUtils.lerp(foot, top, share);
    const width = 2 * (radius + 0.06) * Math.tan(Math.PI / count);
    for (let stone = 0; stone < count; stone++) {
      const angle = ((stone + course / 2 + builder.random.spread(0.04)) / count) * Math.PI * 2;
      const at: Triple = [Math.sin(angle) * radius, share * height, Math.cos(angle) * radius];
      builder.place({ at, turn: [lean, angle, 0] }, () =>
        drawStone(builder, 0, 0, width, height / courses, colour),
      );
    }
  }
}
