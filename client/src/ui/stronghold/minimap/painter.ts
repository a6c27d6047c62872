// Paints the whole kingdom, north up: the land under its fog, all that the ruler knows of, and the view.

import { computed } from '@preact/signals';
import type { UnitSummary } from '../../../net/replica';
import { live } from '../../../state/live';
import { land } from '../../../state/session';
import { settings } from '../../../state/settings';
import { fog, holdings, type Point, reign, selection, view } from '../../../state/stronghold';
import { content } from '../../content';
import { islandPicture } from '../../map/island-picture';
import { kindOf, TASK_EMBLEMS } from '../bounties/tasks';
import { allegianceOf, allegianceOfBuilding } from './allegiance';
import { fogPixels } from './fog-cells';
import { PING_MILLISECONDS, type Ping } from './pings';

type Pen = CanvasRenderingContext2D;

export const MAP_PIXELS = 384;

const INK = '#14101f';
const PAPER = '#fff4dc';
/** Dims the land, so that no autumn tree is taken for a monster. */
const DUSK = '#1a162638';
const BUILDINGS = { crown: '#ffe7a6', foe: '#e8362c', stranger: '#c58cff' };
const DOTS = { adventurer: '#6fd0ff', guard: '#ffffff', monster: '#ff5a48', chest: '#ffc928' };
const PINGS = { alarm: '#ff5a48', omen: '#ffe7a6' };
const RINGS_A_PING = 4;

/** From the middle of the map to its rim, in units. */
export const mapRange = computed(() => content().kingdoms[reign.value?.kingdom ?? '']?.radius ?? 1);

function sheetOf(pixels: number): Pen | null {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = pixels;
  return canvas.getContext('2d');
}

/** The island's picture is large, so the kingdom is cut out of it only once. */
const landSheet = computed(() => {
  const [pen, picture] = [sheetOf(MAP_PIXELS), islandPicture.value];
  if (!pen || !picture || !land.value) return null;
  const side = (land.value.ground.size / (2 * mapRange.value)) * MAP_PIXELS;
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, (MAP_PIXELS - side) / 2, (MAP_PIXELS - side) / 2, side, side);
  pen.fillStyle = DUSK;
  pen.fillRect(0, 0, MAP_PIXELS, MAP_PIXELS);
  return pen.canvas;
});

const fogSheet = computed(() => {
  const pen = fog.value && sheetOf(fog.value.side);
  if (!pen || !fog.value) return null;
  pen.putImageData(new ImageData(fogPixels(fog.value), fog.value.side), 0, 0);
  return { picture: pen.canvas, span: fog.value.side * fog.value.cell };
});

/** Marks are sized in hundredths of the range, and by `boldness`, so that they are alike in any kingdom. */
export function paintKingdom(pen: Pen, pings: readonly Ping[], now: number, boldness: number): void {
  const range = mapRange.peek();
  const [ground, mist] = [landSheet.peek(), fogSheet.peek()];
  const scale = MAP_PIXELS / (2 * range);
  pen.setTransform(scale, 0, 0, scale, MAP_PIXELS / 2, MAP_PIXELS / 2);
  pen.fillStyle = pen.strokeStyle = INK;
  pen.fillRect(-range, -range, 2 * range, 2 * range);
  if (!ground || !mist) return;
  pen.drawImage(ground, -range, -range, 2 * range, 2 * range);
  pen.drawImage(mist.picture, -mist.span / 2, -mist.span / 2, mist.span, mist.span);

  const size = (range / 100) * boldness;
  pen.lineJoin = 'round';
  pen.lineWidth = 1.4 * size;
  paintDots(pen, reign.peek()?.chests ?? [], 1.5 * size, DOTS.chest);
  paintBuildings(pen, size);
  paintUnits(pen, size);
  paintBounties(pen, size);
  paintView(pen, size);
  paintSelection(pen, size);
  for (const ping of pings) paintPing(pen, ping, now, size);
}

/** The outline goes under the colour, so that a crowd reads as one shape. */
function inkIn(pen: Pen, colour: string): void {
  pen.fillStyle = colour;
  pen.stroke();
  pen.fill();
}

function paintDots(pen: Pen, spots: readonly Point[], radius: number, colour: string): void {
  pen.beginPath();
  for (const [x, z] of spots) {
    pen.moveTo(x + radius, z);
    pen.arc(x, z, radius, 0, 2 * Math.PI);
  }
  inkIn(pen, colour);
}

function outline(pen: Pen, corners: readonly Point[]): void {
  pen.beginPath();
  for (const [x, z] of corners) pen.lineTo(x, z);
  pen.closePath();
}

/** The ruler's are squares, and the rest diamonds: colour alone would not tell them apart for everyone. */
function paintBuildings(pen: Pen, size: number): void {
  for (const { building, at, under_attack } of holdings.peek()) {
    const allegiance = allegianceOfBuilding(building);
    const isOwn = allegiance === 'crown';
    const half = isOwn ? Math.max(2 * size, (content().buildings[building]?.radius ?? 0) * 0.8) : 3.8 * size;
    pen.save();
    pen.translate(...at);
    if (!isOwn) pen.rotate(Math.PI / 4);
    if (!isOwn) pen.strokeStyle = PAPER;
    pen.beginPath();
    pen.rect(-half, -half, 2 * half, 2 * half);
    inkIn(pen, isOwn && under_attack ? '#ff9a3c' : BUILDINGS[allegiance]);
    pen.restore();
  }
}

function dotOf(unit: UnitSummary): 'adventurer' | 'guard' | 'monster' {
  if (allegianceOf(unit) === 'foe') return 'monster';
  return 'hero' in unit.kind ? 'adventurer' : 'guard';
}

function paintUnits(pen: Pen, size: number): void {
  const spots = { guard: [] as Point[], adventurer: [] as Point[], monster: [] as Point[] };
  for (const { summary, x, z } of live.units()) {
    if (!('building' in summary.kind) && summary.vitals.health > 0) spots[dotOf(summary)].push([x, z]);
  }
  paintDots(pen, spots.guard, 1.3 * size, DOTS.guard);
  paintDots(pen, spots.adventurer, 1.8 * size, DOTS.adventurer);
  paintDots(pen, spots.monster, 1.8 * size, DOTS.monster);
}

const PENNANT: readonly Point[] = [
  [-0.6, 0],
  [-0.6, -13],
  [9, -9.5],
  [0.6, -6],
  [0.6, 0],
];

function paintBounties(pen: Pen, size: number): void {
  pen.strokeStyle = PAPER;
  for (const { task, at } of reign.peek()?.bounties ?? []) {
    outline(
      pen,
      PENNANT.map(([x, z]) => [at[0] + x * size, at[1] + z * size]),
    );
    inkIn(pen, TASK_EMBLEMS[kindOf(task)].colour);
  }
}

function paintView(pen: Pen, size: number): void {
  outline(pen, view.peek() ?? []);
  pen.strokeStyle = '#fff4dcd0';
  pen.lineWidth = 1.1 * size;
  inkIn(pen, '#fff4dc14');
}

function paintRing(pen: Pen, [x, z]: Point, radius: number, colour: string): void {
  pen.strokeStyle = colour;
  pen.beginPath();
  pen.arc(x, z, radius, 0, 2 * Math.PI);
  pen.stroke();
}

function paintSelection(pen: Pen, size: number): void {
  const chosen = selection.peek();
  if (!chosen || !('unit' in chosen)) return;
  for (const { summary, x, z } of live.units()) {
    if (summary.unit === chosen.unit) paintRing(pen, [x, z], 5.5 * size, '#ffffff');
  }
}

function paintPing(pen: Pen, { at, tone, since }: Ping, now: number, size: number): void {
  const age = (now - since) / PING_MILLISECONDS;
  const spread = settings.peek().reducedMotion ? 0.4 : (age * RINGS_A_PING) % 1;
  pen.globalAlpha = 1 - spread ** 2;
  pen.lineWidth = 2.4 * size;
  paintRing(pen, at, (4 + 18 * spread) * size, PINGS[tone]);
  pen.globalAlpha = 1;
}
