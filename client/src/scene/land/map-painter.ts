// Paints an island from above, for the map and the minimap.

import { MathUtils } from 'three';
import type { Land } from '../../generated/Land';
import type { Pack } from '../../generated/Pack';
import { mix, shade } from '../kit/paint';
import { contours } from './contours';
import { paintTint } from './ground-tint';
import { slopeAt } from './heights';
import { drawCrops, drawScenery } from './map-symbols';
import { Survey } from './survey';
import { TERRAINS } from './terrains';

type Pen = CanvasRenderingContext2D;

const TURF_LINE = 0.55;
/** The side of the patch that each sandless sample keeps free of sand. */
const MUD = 8;
const MOTTLE = 0.4;
const CONTOUR_STEP = 5;
/** How strongly slopes are lit from the north-west. */
const RELIEF = 1.25;

/** The whole square of the land, north up: a point lies at `(x / size + 0.5) * pixels`, and likewise z. */
export function paintMap(pack: Pack, land: Land, pixels: number): HTMLCanvasElement {
  const survey = new Survey(pack, land);
  const pen = createPen(pixels);
  pen.fillStyle = survey.island.colours.deeps;
  pen.fillRect(0, 0, pixels, pixels);
  pen.translate(pixels / 2, pixels / 2);
  pen.scale(pixels / land.ground.size, pixels / land.ground.size);
  pen.lineCap = pen.lineJoin = 'round';
  drawShores(pen, survey);
  drawTurf(pen, survey);
  drawCrops(pen, survey);
  drawRoads(pen, survey);
  drawScenery(pen, survey);
  return pen.canvas;
}

function createPen(pixels: number): Pen {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = pixels;
  // This keeps the painting on the CPU, which is far quicker at thousands of small shapes.
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('The browser gave no canvas for the map');
  return pen;
}

function outline({ land }: Survey, level: number): Path2D {
  const path = new Path2D();
  for (const loop of contours(land.ground, level)) {
    loop.forEach(([x, z], index) => {
      const [fromX, fromZ] = loop.at(index - 1) ?? [x, z];
      const [toX, toZ] = loop[(index + 1) % loop.length] ?? [x, z];
      if (index === 0) path.moveTo((fromX + x) / 2, (fromZ + z) / 2);
      path.quadraticCurveTo(x, z, (x + toX) / 2, (z + toZ) / 2);
    });
    path.closePath();
  }
  return path;
}

function outlineSandless({ sandless }: Survey): Path2D {
  const path = new Path2D();
  for (const [x, z] of sandless) path.rect(x - MUD / 2, z - MUD / 2, MUD, MUD);
  return path;
}

function drawShores(pen: Pen, survey: Survey): void {
  const { deeps, shallows, sand } = survey.island.colours;
  for (const [depth, paleness] of [
    [3.4, 0.14],
    [2.1, 0.38],
    [0.9, 0.75],
  ] as const) {
    pen.fillStyle = mix(deeps, shallows, paleness).getStyle();
    pen.fill(outline(survey, -depth));
  }
  const coast = outline(survey, 0);
  pen.lineWidth = 1.8;
  pen.strokeStyle = mix(shallows, '#ffffff', 0.75).getStyle();
  pen.stroke(coast);
  pen.fillStyle = sand;
  pen.fill(coast);
}

function drawTurf(pen: Pen, survey: Survey): void {
  const { ground } = survey.land;
  const look = TERRAINS[survey.island.terrain].map;
  const tint = paintTint(survey, MOTTLE);
  tint.fill((x, z, index) => {
    const lit = MathUtils.clamp(slopeAt(ground, x, z, 2.5, 2.5) * RELIEF, -0.3, 0.24);
    look.shade.forEach((shade, channel) => {
      const light = 1 + lit * (lit < 0 ? shade : look.light);
      tint.bytes[index + channel] = (tint.bytes[index + channel] ?? 0) * light;
    });
  });
  const turf = createPen(tint.texels);
  turf.putImageData(new ImageData(tint.bytes, tint.texels), 0, 0);
  turf.fillStyle = look.wash;
  turf.fillRect(0, 0, tint.texels, tint.texels);

  for (const bounds of [[outline(survey, TURF_LINE)], [outline(survey, 0), outlineSandless(survey)]]) {
    pen.save();
    for (const bound of bounds) pen.clip(bound);
    pen.drawImage(turf.canvas, -ground.size / 2, -ground.size / 2, ground.size, ground.size);
    pen.restore();
  }

  pen.lineWidth = 0.45;
  pen.strokeStyle = look.contours;
  const summit = ground.heights.reduce((a, b) => Math.max(a, b)) / 100;
  for (let level = CONTOUR_STEP; level < summit; level += CONTOUR_STEP) pen.stroke(outline(survey, level));
}

function drawRoads(pen: Pen, { island, land, yards }: Survey): void {
  const { earth } = island.colours;
  for (const [edging, colour] of [
    [0.55, shade(earth, 0.5)],
    [0, mix(earth, TERRAINS[island.terrain].map.road, 0.55)],
  ] as const) {
    pen.strokeStyle = pen.fillStyle = colour.getStyle();
    for (const { width, through } of land.roads) {
      pen.beginPath();
      for (const [x, z] of through) pen.lineTo(x, z);
      pen.lineWidth = width + 2 * edging;
      pen.stroke();
    }
    for (const { at, radius } of yards) {
      pen.beginPath();
      pen.arc(...at, radius + edging, 0, 2 * Math.PI);
      pen.fill();
    }
  }
}
