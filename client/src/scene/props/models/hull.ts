// A ship's hull, laid plank by plank from the keel to the rail, with its deck, and its ribs where it is wrecked.

import { MathUtils } from 'three';
import type { Hull } from '../../../generated/Hull';
import type { Section } from '../../kit/loft';
import { shade } from '../../kit/paint';
import type { Triple } from '../../kit/surface';
import type { PropBuilder, Sheet } from '../prop-builder';

/** As shares of the rail's height: how deep the keel lies, and how far the bow and the stern sweep up. */
const DRAUGHT = 0.3;
const SHEER = { bow: 0.6, stern: 0.3 };
/** How far up the side the deck lies. */
const DECK = 0.76;
const DECK_PLANKS = 4;
/** How far each run of planks stands out over the one below. */
const LAP = 0.06;

export function drawHull(builder: PropBuilder, hull: Hull): void {
  const side = sideOf(hull.size);
  const frames = builder.coarse ? 7 : 16;
  const girth = 0.04 + hull.size[0] * 0.018;
  const curve = (steps: number, point: (share: number) => Triple, radius = girth) =>
    Array.from({ length: steps + 1 }, (_, step): Section => [...point(step / steps), radius]);
  const beam = (sections: Section[], tint = hull.rail) =>
    builder.loft(sections, tint, { sides: 4, soft: 0.2 });
  const [from, to] = hull.breach ?? [1, 1];
  builder.mirror(() => {
    for (let frame = 0; frame < frames; frame++) {
      const span = [frame / frames, (frame + 1) / frames] as const;
      const isBreached = span[1] > from && span[0] < to;
      drawPlanks(builder, hull, side, span, isBreached ? builder.random.between(0.1, 0.55) : 1);
      if (isBreached) {
        const top = builder.random.between(0.85, 1.25);
        beam(
          curve(5, (up) => side(span[0], up * top)),
          hull.deck,
        );
      } else {
        drawDeck(builder, hull, side, span);
        beam(curve(1, (share) => side(MathUtils.lerp(...span, share), 1)));
      }
    }
    drawTransom(builder, hull, side);
  });
  beam(curve(5, (up) => side(1, up * 1.2), girth * 1.4));
}

/** The port side: `along` it from the stern to the bow, and `up` it from the keel to the rail. */
function sideOf([width, height, length]: Triple): Sheet {
  return (along, up) => {
    const fromWaist = (along - 0.42) / (along > 0.42 ? 0.58 : 0.42);
    const fullness = fromWaist > 0 ? 1 - fromWaist ** 2.6 : 1 - 0.32 * fromWaist ** 2;
    const rail = 1 + fromWaist ** 2 * (fromWaist > 0 ? SHEER.bow : SHEER.stern);
    const rake = 0.8 + 0.2 * Math.sqrt(up);
    const flare = Math.sin(Math.sqrt(up) * 1.75);
    return [
      (width / 2) * fullness * flare,
      MathUtils.lerp(-DRAUGHT, rail, up) * height,
      (along - 0.5) * length * rake,
    ];
  };
}

type Span = readonly [aft: number, fore: number];

function drawPlanks(builder: PropBuilder, hull: Hull, side: Sheet, [aft, fore]: Span, upTo: number): void {
  hull.strakes.forEach((colour, strake) => {
    const [low, high] = [strake / hull.strakes.length, (strake + 1) / hull.strakes.length];
    if (low >= upTo) return;
    const lapped = ([x, y, z]: Triple): Triple => [x + LAP, y, z];
    const [a, b, c, d] = [lapped(side(fore, low)), lapped(side(aft, low)), side(aft, high), side(fore, high)];
    const tint = builder.weathered(colour, 0.12);
    builder.quad(a, b, c, d, [tint, shade(tint, 0.72)]);
    if (high > DECK || hull.breach) builder.quad(b, a, d, c, shade(hull.deck, 0.55));
  });
}

function drawDeck(builder: PropBuilder, { deck }: Hull, side: Sheet, [aft, fore]: Span): void {
  const planks = builder.coarse ? 1 : DECK_PLANKS;
  for (let plank = 0; plank < planks; plank++) {
    const point = (along: number, edge: number): Triple => {
      const [x, y, z] = side(along, DECK);
      return [(x * (plank + edge)) / planks, y, z];
    };
    // A little glow marks it as swept, so that no snow lies on it.
    const finish = { glow: 0.05 };
    builder.quad(
      point(fore, 0),
      point(fore, 1),
      point(aft, 1),
      point(aft, 0),
      builder.weathered(deck),
      finish,
    );
  }
}

function drawTransom(builder: PropBuilder, { strakes }: Hull, side: Sheet): void {
  strakes.forEach((colour, strake) => {
    const [low, high] = [side(0, strake / strakes.length), side(0, (strake + 1) / strakes.length)];
    const [inLow, inHigh]: [Triple, Triple] = [
      [0, low[1], low[2]],
      [0, high[1], high[2]],
    ];
    builder.quad(low, inLow, inHigh, high, [colour, shade(colour, 0.72)]);
    builder.quad(inLow, low, high, inHigh, shade(colour, 0.5));
  });
}
