// A house from the ground up: a plinth, storeys that overhang and twist a little, and the door.

import type { House } from '../../../generated/House';
import type { Walling } from '../../../generated/Walling';
import { type Paint, shade } from '../../kit/paint';
import type { PropBuilder } from '../prop-builder';
import { drawAttic } from './attic';
import { drawDoor } from './door';
import { drawMasonry, mortarOf } from './masonry';
import { bayCentre, drawWall } from './wall';

const PLINTH = 0.6;
const GROUND_STOREY = 2.35;
const UPPER_STOREY = 2.05;
/** How much wider and deeper each storey is than the one below. */
const JETTY = 0.7;
const JOIST_SPACING = 0.8;
const FLOORBOARD = 0.5;
const FLOOR = '#8c5c38';

export function drawHouse(builder: PropBuilder, house: House): void {
  const [width, depth] = house.size;
  drawMasonry(builder, [width + 0.2, PLINTH, depth + 0.2], house.stone);
  drawFloor(builder, width, depth);
  builder.place({ at: [doorX(house), 0, depth / 2] }, () => drawDoor(builder, house));
  builder.place({ at: [0, PLINTH, 0] }, () => drawFromStorey(builder, house, 0, width, depth));
}

/** Firelit boards, which show when the camera dissolves the house above them. */
function drawFloor(builder: PropBuilder, width: number, depth: number): void {
  const boards = builder.coarse ? 1 : Math.round(width / FLOORBOARD);
  builder.place({ at: [0, PLINTH + 0.03, 0], turn: [-Math.PI / 2, 0, 0] }, () => {
    for (let board = 0; board < boards; board++) {
      const x = ((board + 0.5) / boards - 0.5) * width;
      builder.panel([x, 0, 0], width / boards - 0.03, depth, builder.weathered(FLOOR), { glow: 0.7 });
    }
  });
}

function doorX({ door, size, door_bay }: House): number {
  return door === 'double' ? 0 : bayCentre(size[0], door_bay);
}

/** Draws a storey and everything that rests on it. */
function drawFromStorey(
  builder: PropBuilder,
  house: House,
  storey: number,
  width: number,
  depth: number,
): void {
  const walling = house.storeys[storey];
  if (!walling) return;
  const upstairs = storey > 0;
  const height = upstairs ? UPPER_STOREY : GROUND_STOREY;
  builder.box([0, height / 2, 0], [width, height, depth], backingOf(builder, house, walling));
  builder.aroundBox(width, depth, (length, side) => {
    const front = side === 0;
    const hasDoor = front && !upstairs;
    const doorway = hasDoor ? { x: doorX(house), half: house.door === 'double' ? 1.6 : 0.8 } : undefined;
    drawWall(builder, house, { length, height, walling, upstairs, front, doorway });
    if (upstairs && !builder.coarse) drawJoists(builder, house, length);
  });
  // Taken from the size, not from chance, so that coarse and fine drawings lean alike.
  const lean = Math.sin(width * 12.9 + depth * 7.3) * 0.014;
  builder.place({ at: [0, height - 0.03, 0], turn: [0, lean, lean] }, () => {
    if (storey + 1 === house.storeys.length) drawAttic(builder, house, width, depth);
    else drawFromStorey(builder, house, storey + 1, width + JETTY, depth + JETTY);
  });
}

function backingOf(builder: PropBuilder, { wall, stone }: House, walling: Walling): Paint {
  if (walling === 'stone') return mortarOf(builder, stone);
  return walling === 'planks' || walling === 'logs' ? shade(wall, 0.3) : [wall, shade(wall, 0.72)];
}

function drawJoists(builder: PropBuilder, { timber }: House, length: number): void {
  const count = Math.round(length / JOIST_SPACING);
  for (let joist = 1; joist < count; joist++) {
    builder.box([(joist / count - 0.5) * length, -0.13, -0.12], [0.16, 0.18, 0.5], shade(timber, 1.3));
  }
}
