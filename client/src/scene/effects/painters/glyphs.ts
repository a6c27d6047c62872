// The small pictures that sprites show, as formulas.

import { MathUtils } from 'three';
import type { Glyph } from '../../../generated/Glyph';

const { abs, atan2, cos, max, min, PI, sin, sqrt } = Math;

/** Several times quicker than the built-in one, and every texel needs it before the first frame. */
function hypot(x: number, y: number): number {
  return sqrt(x * x + y * y);
}

/** How deep a point lies in a picture: 0 on its outline, and 1 at its white-hot heart. x and y run from -1 to 1. */
type Depth = (x: number, y: number) => number;

function rays(x: number, y: number, count: number): number {
  return abs(MathUtils.euclideanModulo((atan2(y, x) * count) / (2 * PI), 1) - 0.5) * 2;
}

function sliver(along: number, across: number, length: number, width: number): number {
  return 1 - (along / length) ** 2 - abs(across) / width;
}

function teardrop(x: number, y: number): number {
  return y < -0.35 ? 1 - hypot(x, y + 0.35) / 0.55 : 1 - ((y + 0.35) / 1.28) ** 1.7 - abs(x) / 0.55;
}

/** A quaver: its head, its stem and its flag. */
function note(x: number, y: number): number {
  const head = 1 - hypot((x + 0.24) / 0.42, (y + 0.56 - (x + 0.24) * 0.25) / 0.3);
  const stem = min(0.1 - abs(x - 0.09), 0.7 - abs(y - 0.16)) * 6;
  const flag = min(0.17 - abs(y - 0.72 + (x - 0.09) * 0.75), 0.28 - abs(x - 0.35)) * 5;
  return max(head, stem, flag);
}

function flame(x: number, y: number): number {
  const swayed = x + sin(y * 4.5) * 0.09 * (y + 1);
  const tongue = (at: number, tip: number) =>
    sliver(y - tip + 0.5, swayed - at * (1 + y * 0.5), 0.5, 0.2) * 0.5;
  return max(teardrop(swayed * 1.15, y) * 0.8, tongue(-0.42, 0.35), tongue(0.44, 0.5));
}

function flake(x: number, y: number): number {
  const angle = (rays(x, y, 6) * PI) / 6;
  const along = hypot(x, y) * cos(angle);
  const across = hypot(x, y) * sin(angle);
  const barb = min(0.07 - abs(along - 0.5 - across * 0.8), 0.24 - across);
  return max(min(0.075 - across, 0.92 - along), barb) * 12;
}

function fangs(x: number, y: number): number {
  const gum = 0.45 - 0.55 * x * x;
  const tooth = (at: number, length: number, width: number) => 1 - abs(x - at) / width - (gum - y) / length;
  const teeth = max(
    tooth(0.56, 0.95, 0.22),
    tooth(-0.56, 0.95, 0.22),
    tooth(0.18, 0.55, 0.19),
    tooth(-0.18, 0.55, 0.19),
  );
  return min(max(teeth * 1.5, sliver(x, y - gum, 0.95, 0.13)), (gum + 0.13 - y) * 7);
}

function bolt(x: number, y: number): number {
  const half = (x: number, y: number) => min(x - y * 0.75 + 0.42, (0.12 + y * 0.2 - x) * 0.9, y + 0.14);
  return max(half(x, y), half(-x, -y)) * 6;
}

function skull(x: number, y: number): number {
  const head = max(0.72 - hypot(x, (y - 0.2) * 1.1), min(0.4 - abs(x), 0.34 - abs(y + 0.52)));
  const eyes = hypot(abs(x) - 0.3, y - 0.08 - abs(x) * 0.2) - 0.2;
  const nose = max(abs(x) * 2 + y + 0.1, -0.36 - y) / 2;
  const gaps = max(abs(abs(x) - 0.13) - 0.035, y + 0.56);
  return min(head, eyes, nose, gaps) * 4;
}

function sun(x: number, y: number): number {
  const away = hypot(x, y);
  const ray = (offCentre: number, length: number) => (length - away) * 0.17 - away * offCentre * (PI / 8);
  const between = rays(x, y, 8);
  return max((0.3 - away) * 9, min(away - 0.37, max(ray(1 - between, 0.98), ray(between, 0.72))) * 12);
}

function wing(x: number, y: number): number {
  const feather = (degrees: number, length: number) => {
    const angle = MathUtils.degToRad(degrees);
    const along = (abs(x) - 0.05) * cos(angle) + (y + 0.45) * sin(angle);
    const across = (y + 0.45) * cos(angle) - (abs(x) - 0.05) * sin(angle);
    return sliver(along - length, across + along * along * -0.1, length, 0.13);
  };
  return max(feather(48, 0.68), feather(28, 0.52), feather(8, 0.4), feather(-14, 0.27));
}

function reticle(x: number, y: number): number {
  const ticks = min(0.06 - min(abs(x), abs(y)), 0.3 - abs(hypot(x, y) - 0.64));
  return max(0.055 - abs(hypot(x, y) - 0.66), ticks, 0.09 - hypot(x, y)) * 10;
}

function shield(x: number, y: number): number {
  const depth = min(0.88 - abs(x) * 0.3 - y, y > 0 ? 0.7 - abs(x) : 1 - hypot(abs(x) + 0.3, y));
  return min(depth * 9, depth < 0.13 ? 1 : 0.3 + max(0, 0.7 - min(abs(x), abs(y - 0.2)) * 5));
}

function spiral(x: number, y: number): number {
  const arm = MathUtils.euclideanModulo(atan2(y, x) / PI + hypot(x, y) * 2.4, 1);
  return min(0.95 - abs(arm - 0.5) * 3.6, (0.94 - hypot(x, y)) * 3);
}

/** `edge` is the depth over which one fades, if it is not crisp. */
export const PICTURES: Record<Glyph, { depth: Depth; edge?: number }> = {
  halo: { depth: (x, y) => max(0, 1 - hypot(x, y)) ** 2, edge: 1 },
  dot: { depth: (x, y) => max(0, 1 - hypot(x, y)) * 1.3, edge: 0.7 },
  streak: { depth: (x, y) => sliver(x, y, 0.95, 0.42) * 1.1, edge: 0.35 },
  star: { depth: (x, y) => (0.98 - abs(x) ** 0.42 - abs(y) ** 0.42) * 2.4 },
  blast: {
    depth: (x, y) =>
      (1 - hypot(x, y) / (0.3 + rays(x, y, 9) ** 2.2 * (0.48 + 0.17 * sin(atan2(y, x) * 4)))) * 1.5,
  },
  hoop: { depth: (x, y) => min((0.94 - hypot(x, y)) * 20, (hypot(x, y) - 0.81) * 8), edge: 0.8 },
  puff: {
    depth: (x, y) =>
      (0.74 + 0.13 * abs(sin(atan2(y, x) * 3)) + 0.05 * sin(atan2(y, x) * 2) - hypot(x, y)) * 0.7,
    edge: 0.2,
  },
  flame: { depth: flame },
  flake: { depth: flake },
  cross: { depth: (x, y) => min(0.8 - max(abs(x), abs(y)), 0.28 - min(abs(x), abs(y))) * 2.6 },
  drop: { depth: (x, y) => teardrop(x, y) * 0.85 },
  chevron: { depth: (x, y) => min(0.3 - abs(y + abs(x) * 0.9 - 0.4), 0.8 - abs(x)) * 2.4 },
  fangs: { depth: fangs },
  claws: {
    depth: (x, y) => {
      const bowed = x + y * y * 0.25;
      return max(sliver(y, bowed, 0.95, 0.13), sliver(y, abs(bowed) - 0.38, 0.75, 0.11));
    },
  },
  cut: { depth: (x, y) => sliver(x, y + x * x * 0.16, 0.97, 0.085) * 1.3 },
  alarm: {
    depth: (x, y) => max(min(0.17 + y * 0.12 - abs(x), 0.9 - y, y + 0.25), 0.21 - hypot(x, y + 0.65)) * 3.2,
  },
  bolt: { depth: bolt },
  skull: { depth: skull },
  crescent: { depth: (x, y) => min(0.9 - hypot(x, y), hypot(x + 0.32, y) - 0.8) * 5 },
  bubble: {
    depth: (x, y) =>
      max(min((0.88 - hypot(x, y)) * 8, 0.05 + hypot(x, y) ** 6), (0.22 - hypot(x + 0.3, y - 0.34)) * 7),
  },
  gem: { depth: (x, y) => (0.95 - abs(x) * 1.9 - abs(y)) * 1.25, edge: 0.08 },
  sun: { depth: sun },
  leaf: { depth: (x, y) => sliver(y, x + y * y * 0.3 - 0.1, 0.92, 0.42) * 0.8 },
  wing: { depth: wing },
  note: { depth: note },
  reticle: { depth: reticle },
  shield: { depth: shield },
  spiral: { depth: spiral },
  rock: {
    depth: (x, y) => min(0.7 - abs(x + y * 0.2), 0.62 - abs(y), 0.98 - abs(x) - abs(y - 0.1)),
    edge: 0.05,
  },
};
