// One storey's wall, standing on y = 0 and facing +z: its stones, logs, planks or timber frame, and its windows.

import type { House } from '../../../generated/House';
import type { Walling } from '../../../generated/Walling';
import { shade, type Tint } from '../../kit/paint';
import type { Pair } from '../../kit/solids';
import type { PropBuilder } from '../prop-builder';
import { drawStoneFace } from './masonry';
import { drawWindow } from './window';

export interface Wall {
  length: number;
  height: number;
  walling: Walling;
  upstairs: boolean;
  front: boolean;
  /** The stretch along x that a door takes. */
  doorway?: { x: number; half: number };
}

const BAY = 1.7;
const PLANK = 0.42;
const LOG = { girth: 0.4, overhang: 0.38, heart: '#e0bc84' };
/** Of the windows at the sides and back. */
const LIT_SHARE = 0.85;

function baysIn(length: number): number {
  return Math.max(2, Math.round(length / BAY));
}

/** The middle of a bay, counted from the left. */
export function bayCentre(length: number, bay: number): number {
  const bays = baysIn(length);
  return ((Math.min(bay, bays - 1) + 0.5) / bays - 0.5) * length;
}

/** A hewn beam on the wall, never quite straight. */
export function drawBeam(
  builder: PropBuilder,
  [ax, ay]: Pair,
  [bx, by]: Pair,
  girth: number,
  timber: Tint,
): void {
  const tint = builder.weathered(timber, 0.15);
  const { random } = builder;
  if (builder.coarse) {
    const middle = {
      at: [(ax + bx) / 2, (ay + by) / 2, girth / 2],
      turn: [0, 0, Math.atan2(by - ay, bx - ax)],
    } as const;
    builder.place(middle, () => builder.panel([0, 0, 0], Math.hypot(bx - ax, by - ay), girth * 1.5, tint));
    return;
  }
  const knee = [(ax + bx) / 2 + random.spread(0.05), (ay + by) / 2 + random.spread(0.04)] as const;
  const sections = [
    [ax, ay, 0.01, girth] as const,
    [...knee, 0.01, girth * 0.88] as const,
    [bx, by, 0.01, girth] as const,
  ];
  builder.loft(sections, tint, { sides: 4, soft: 0, open: ay !== by });
}

export function drawWall(builder: PropBuilder, house: House, wall: Wall): void {
  const { length, height, walling, doorway } = wall;
  if (walling === 'stone') drawStoneFace(builder, length, height, house.stone);
  else if (walling === 'logs') drawLogs(builder, length, height, house.wall);
  else drawFrame(builder, house, wall);
  if (walling === 'planks') return;
  const bays = baysIn(length);
  for (let bay = 0; bay < bays; bay++) {
    const x = bayCentre(length, bay);
    if (doorway && Math.abs(x - doorway.x) < doorway.half + 0.5) continue;
    if (isGlazed(wall, bay, bays)) drawBayWindow(builder, house, wall, x);
    else if (walling !== 'stone' && walling !== 'logs') drawBraces(builder, house, wall, x, length / bays);
  }
}

/** Windows and braces take turns from each corner, but a shop front or a short wall is all windows. */
function isGlazed({ doorway, upstairs }: Wall, bay: number, bays: number): boolean {
  if (doorway || bays === 2) return true;
  const isOddFromCorner = Math.min(bay, bays - 1 - bay) % 2 === 1;
  return upstairs || bays % 2 === 1 ? isOddFromCorner : !isOddFromCorner;
}

function drawBayWindow(builder: PropBuilder, { timber, trim, roof }: House, wall: Wall, x: number): void {
  const lit = wall.front || builder.random.next() < LIT_SHARE;
  const isBare = wall.walling === 'stone' || wall.walling === 'logs';
  const shutters = wall.upstairs || (isBare && !wall.doorway) ? trim : undefined;
  const flowers = roof.covering !== 'snow' && (wall.upstairs || wall.doorway !== undefined);
  builder.place({ at: [x, wall.height * 0.54, 0] }, () =>
    drawWindow(builder, { timber, lit, shutters, flowers }),
  );
}

function drawFrame(builder: PropBuilder, house: House, { length, height, walling }: Wall): void {
  const end = length / 2;
  if (walling === 'planks') drawPlanks(builder, length, () => height, house.wall);
  for (const y of [0.06, height - 0.06])
    drawBeam(builder, [-end - 0.2, y], [end + 0.2, y], 0.16, house.timber);
  const bays = walling === 'planks' || builder.coarse ? 1 : baysIn(length);
  // The post at the far end belongs to the next wall, unless posts are flat.
  for (let post = 0; post < bays + (builder.coarse ? 1 : 0); post++) {
    const x = (post / bays - 0.5) * (length - (builder.coarse ? 0.2 : 0));
    drawBeam(builder, [x, 0], [x, height], post % bays ? 0.11 : 0.19, house.timber);
  }
}

function drawLogs(builder: PropBuilder, length: number, height: number, colour: Tint): void {
  const logs = Math.round(height / LOG.girth / (builder.coarse ? 1.5 : 1));
  const girth = height / logs;
  for (let log = 0; log < logs; log++) {
    const [y, tint] = [(log + 0.5) * girth, builder.weathered(colour)];
    if (builder.coarse) builder.panel([0, y, 0.03], length, girth, [shade(tint, 0.45), tint]);
    else {
      const end = length / 2 + LOG.overhang * builder.random.between(0.6, 1);
      const finish = { sides: 6, cap: LOG.heart, belly: shade(tint, 0.5) };
      builder.rod([-end, y, -0.11], [end, y, -0.11], girth * 0.57, tint, finish);
    }
  }
}

export function drawPlanks(
  builder: PropBuilder,
  length: number,
  heightAt: (x: number) => number,
  colour: Tint,
): void {
  const planks = 2 * Math.round(length / PLANK / (builder.coarse ? 5 : 2));
  for (let plank = 0; plank < planks; plank++) {
    const left = (plank / planks - 0.5) * length + 0.015;
    const right = left + length / planks - 0.03;
    const tint = builder.weathered(colour, 0.2);
    const paint = [shade(tint, 0.75), tint];
    builder.quad(
      [left, 0, 0.03],
      [right, 0, 0.03],
      [right, heightAt(right), 0.03],
      [left, heightAt(left), 0.03],
      paint,
    );
  }
}

function drawBraces(
  builder: PropBuilder,
  { timber }: House,
  { height, walling }: Wall,
  x: number,
  bay: number,
): void {
  const outer = x + (Math.sign(x) || 1) * (bay / 2);
  const inner = 2 * x - outer;
  drawBeam(builder, [outer, 0], [inner, height], 0.1, timber);
  if (walling === 'crossed') drawBeam(builder, [inner, 0], [outer, height], 0.085, timber);
  else if (!builder.coarse) drawBeam(builder, [outer, height / 2], [inner, height / 2], 0.08, timber);
}
