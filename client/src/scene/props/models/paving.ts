// Cobbles: rings of them round the middle, and courses along the streets that lead from it.

import { Line3, Vector3 } from 'three';
import type { Paving } from '../../../generated/Paving';
import { mix, shade, type Tint } from '../../kit/paint';
import { noise } from '../../kit/random';
import type { Triple } from '../../kit/surface';
import type { PropBuilder } from '../prop-builder';

const STONE = { long: 0.72, short: 0.56 };
const COARSE_SCALE = 1.6;
const TOP = 0.075;
const INLAY = { disc: 1.3, rays: 8, tips: 3.7, border: 4.3 };
/** A stone's outline, anticlockwise from above, in halves of its size. */
const OUTLINE = [
  [-0.72, 1],
  [0.72, 1],
  [1.08, 0],
  [0.72, -1],
  [-0.72, -1],
  [-1.08, 0],
] as const;

export function drawPaving(builder: PropBuilder, paving: Paving): void {
  const scale = builder.coarse ? COARSE_SCALE : 1;
  drawRound(builder, paving, STONE.long * scale, STONE.short * scale);
  drawStreets(builder, paving, STONE.long * scale, STONE.short * scale);
}

function drawRound(
  builder: PropBuilder,
  { round, inlay, colours }: Paving,
  long: number,
  short: number,
): void {
  for (let radius = 0; radius < round; radius += short) {
    const count = Math.max(1, Math.round((Math.PI * 2 * radius) / long));
    const start = builder.random.next();
    for (let stone = 0; stone < count; stone++) {
      const angle = ((stone + start) / count) * Math.PI * 2;
      const [x, z] = [Math.sin(angle) * radius, Math.cos(angle) * radius];
      if (isWornAway(builder, x, z, round - radius)) continue;
      const tint = inlay && isInlaid(radius, angle, short) ? inlay : builder.random.pick(colours);
      drawCobble(
        builder,
        [x, 0, z],
        angle,
        [radius ? (Math.PI * 2 * radius) / count : short, 1, short],
        tint,
      );
    }
  }
}

function isInlaid(radius: number, angle: number, ring: number): boolean {
  const ray = Math.abs((((angle / (Math.PI * 2)) * INLAY.rays) % 1) - 0.5) * 2;
  return (
    radius < INLAY.disc + (INLAY.tips - INLAY.disc) * ray * ray || Math.abs(radius - INLAY.border) < ring / 2
  );
}

function drawStreets(
  builder: PropBuilder,
  { streets, round, colours }: Paving,
  long: number,
  short: number,
): void {
  const stretches = streets.flatMap(({ width, through }) => {
    const points = through.map(([x, z]) => new Vector3(x, 0, z));
    return points.slice(1).map((end, index) => ({ width, line: new Line3(points[index], end) }));
  });
  const point = new Vector3();
  const nearest = new Vector3();
  const depthInStreet = () =>
    Math.max(
      ...stretches.map(
        ({ width, line }) => width / 2 - line.closestPointToPoint(point, true, nearest).distanceTo(point),
      ),
    );
  const reach = Math.max(
    0,
    ...streets.flatMap(({ width, through }) => through.flat().map((along) => Math.abs(along) + width)),
  );
  for (let row = 0, z = -reach; z < reach; row++, z += short) {
    for (let x = -reach + ((row % 2) * long) / 2; x < reach; x += long) {
      if (point.set(x, 0, z).length() < round + short * 0.2 || isWornAway(builder, x, z, depthInStreet()))
        continue;
      drawCobble(builder, [x, 0, z], 0, [long, 1, short], builder.random.pick(colours));
    }
  }
}

/** Paving frays towards its edge, `depth` away, and has lost a stone here and there. */
function isWornAway(builder: PropBuilder, x: number, z: number, depth: number): boolean {
  return depth < 0 || depth < noise(x * 0.7, z * 0.7) * 0.9 - 0.25 || builder.random.next() < 0.012;
}

function drawCobble(builder: PropBuilder, at: Triple, angle: number, size: Triple, colour: Tint): void {
  const { random } = builder;
  const tint = builder.weathered(shade(colour, 0.85 + 0.3 * noise(at[0] * 0.3, at[2] * 0.3, 1)), 0.12);
  const height = TOP * random.between(0.8, 1.2);
  builder.place(
    { at, turn: [0, angle + random.spread(0.12), 0], scale: [size[0] / 2, height, size[2] / 2] },
    () => {
      if (builder.coarse) {
        builder.quad(
          [-0.92, 1, 0.9],
          [0.92, 1, 0.9],
          [0.92, 1, -0.9],
          [-0.92, 1, -0.9],
          [shade(tint, 0.8), tint],
        );
        return;
      }
      const crown = OUTLINE.map(
        ([x, z]): Triple => [x * random.between(0.7, 0.88), 1, z * random.between(0.68, 0.84)],
      );
      const foot = OUTLINE.map(([x, z]): Triple => [x * 1.1, 0.15, z * 1.1]);
      const corner = (ring: Triple[], index: number) => ring[index % ring.length] ?? at;
      for (const half of [0, 3]) {
        builder.quad(
          corner(crown, half),
          corner(crown, half + 1),
          corner(crown, half + 2),
          corner(crown, half + 3),
          tint,
        );
      }
      const flank = [mix(tint, '#201c28', 0.7), tint];
      for (let side = 0; side < OUTLINE.length; side++) {
        builder.quad(
          corner(foot, side),
          corner(foot, side + 1),
          corner(crown, side + 1),
          corner(crown, side),
          flank,
        );
      }
    },
  );
}
