// Things of cloth and paper: awnings, sails and bunting.

import type { Section } from '../../kit/loft';
import type { Tint } from '../../kit/paint';
import type { Triple } from '../../kit/surface';
import { CANDLELIGHT, type PropBuilder } from '../prop-builder';
import { IRON } from './lantern';

/** Thin cloth lets some light through. */
const CLOTH = { glow: 0.22, mottle: 0 };
const STRIPE = 0.42;
const SAIL_CLOTHS = 9;
const HEM = 0.2;
const PENNANT_SPACING = 0.52;
const LANTERN_EVERY = 4;
const LINE_SAG = 0.075;

function drawSheet(builder: PropBuilder, a: Triple, b: Triple, c: Triple, d: Triple, tint: Tint): void {
  builder.quad(a, b, c, d, tint, CLOTH);
  if (!builder.coarse) builder.quad(b, a, d, c, tint, CLOTH);
}

export function drawAwning(
  builder: PropBuilder,
  [width, drop, reach]: Triple,
  stripes: readonly Tint[],
): void {
  const count = 2 * Math.round(width / STRIPE / 2) + 1;
  const steps = builder.coarse ? 1 : 3;
  for (let stripe = 0; stripe < count; stripe++) {
    const tint = stripes[stripe % stripes.length] ?? IRON;
    const point = (across: number, share: number, lower = 0): Triple => [
      ((stripe + across) / count - 0.5) * width,
      -drop * share * (0.3 + 0.7 * share) - lower,
      reach * share,
    ];
    for (let step = 0; step < steps; step++) {
      const [from, to] = [step / steps, (step + 1) / steps];
      drawSheet(builder, point(0, to), point(1, to), point(1, from), point(0, from), tint);
    }
    drawSheet(builder, point(0, 1, HEM), point(1, 1, HEM), point(1, 1), point(0, 1), tint);
    if (builder.coarse) continue;
    drawSheet(
      builder,
      point(0.27, 1, HEM * 1.6),
      point(0.73, 1, HEM * 1.6),
      point(1, 1, HEM),
      point(0, 1, HEM),
      tint,
    );
  }
}

export function drawSail(
  builder: PropBuilder,
  [width, drop, belly]: Triple,
  stripes: readonly Tint[],
  torn: number,
): void {
  const [cloths, steps] = builder.coarse ? [5, 2] : [SAIL_CLOTHS, 5];
  for (let cloth = 0; cloth < cloths; cloth++) {
    const tint = builder.weathered(stripes[cloth % stripes.length] ?? IRON, 0.05);
    const [left, right] = [1 - torn * builder.random.next(), 1 - torn * builder.random.next()];
    const point = (edge: number, share: number): Triple => {
      const across = ((cloth + edge) / cloths) * 2 - 1;
      const [down, arch] = [share * (edge ? right : left), 1 - across ** 2];
      const swell = Math.sin(down * 2.3) * (0.45 + 0.55 * arch);
      return [(across * width * (0.9 + 0.1 * down)) / 2, -drop * down * (1 - 0.14 * arch), belly * swell];
    };
    for (let step = 0; step < steps; step++) {
      const [from, to] = [step / steps, (step + 1) / steps];
      const [a, b, c, d] = [point(0, to), point(1, to), point(1, from), point(0, from)];
      builder.quad(a, b, c, d, tint, CLOTH);
      builder.quad(b, a, d, c, tint, CLOTH);
    }
  }
}

export function drawBunting(builder: PropBuilder, length: number, pennants: readonly Tint[]): void {
  const point = (share: number): Triple => [
    (share - 0.5) * length,
    -4 * share * (1 - share) * length * LINE_SAG,
    0,
  ];
  const steps = builder.coarse ? 4 : 10;
  const line = Array.from({ length: steps + 1 }, (_, step): Section => [...point(step / steps), 0.02]);
  builder.loft(line, IRON, { sides: 3, open: true });
  const count = Math.round(length / PENNANT_SPACING);
  let flown = 0;
  for (let place = 1; place < count; place++) {
    const at = point(place / count);
    if (place % LANTERN_EVERY === 2) builder.place({ at }, () => drawPaperLantern(builder));
    else drawPennant(builder, at, pennants[flown++ % pennants.length] ?? IRON);
  }
}

function drawPennant(builder: PropBuilder, at: Triple, tint: Tint): void {
  const { random } = builder;
  builder.place({ at, turn: [random.spread(0.35), random.spread(0.25), 0] }, () => {
    for (const side of [-0.21, 0.21])
      builder.triangle([side, 0, 0], [-side, 0, 0], [0, -0.5, 0], tint, CLOTH);
  });
}

function drawPaperLantern(builder: PropBuilder): void {
  builder.ball([0, -0.26, 0], [0.17, 0.2, 0.17], ['#ff8c38', CANDLELIGHT], { detail: 0, glow: 3 });
  builder.light([0, -0.26, 0], 4, 0.4, 0.75);
  if (!builder.coarse) builder.box([0, -0.05, 0], [0.13, 0.1, 0.13], IRON);
}
