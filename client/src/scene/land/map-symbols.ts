// The map's small pictures: crops, trees, rocks, roofs and bridges.

import { MathUtils } from 'three';
import type { Footprint } from '../../generated/Footprint';
import type { Prop } from '../../generated/Prop';
import { shade } from '../kit/paint';
import type { Survey } from './survey';

type Pen = CanvasRenderingContext2D;
type Tones = Record<'dark' | 'plain' | 'light', string>;
/** Draws a prop at the origin, at scale 1. `turn` is its facing in radians. */
type Glyph = (pen: Pen, turn: number) => void;

const SHADOW = 'rgb(20 36 44 / 0.3)';
const FURROW = 2;
/** How far a roof reaches beyond its walls. */
const EAVES = 0.4;

export function drawCrops(pen: Pen, survey: Survey): void {
  for (const { at, half, facing, crop } of survey.fields) {
    const [long, wide] = half;
    pen.save();
    pen.translate(...at);
    pen.rotate(-MathUtils.degToRad(facing));
    pen.fillStyle = shade(survey.island.colours.tilled, 1.5).getStyle();
    pen.fillRect(-long - 0.5, -wide - 0.5, 2 * long + 1, 2 * wide + 1);
    pen.fillStyle = survey.prop(crop).map_colour ?? survey.island.colours.verge;
    for (let z = -wide; z + FURROW <= wide + 0.5; z += FURROW)
      pen.fillRect(-long, z + 0.3, 2 * long, FURROW - 0.6);
    pen.restore();
  }
}

/** From north to south, so that nearer crowns overlap further ones. */
export function drawScenery(pen: Pen, survey: Survey): void {
  const marks = Object.entries(survey.land.scenery).flatMap(([id, standings]) => {
    const glyph = glyphOf(survey.prop(id));
    return glyph ? standings.map((standing) => ({ glyph, standing })) : [];
  });
  const { a: zoom, e: left, f: top } = pen.getTransform();
  pen.save();
  for (const { glyph, standing } of marks.sort((a, b) => a.standing[1] - b.standing[1])) {
    const [x, z, facing, scale] = standing;
    pen.setTransform(zoom * scale, 0, 0, zoom * scale, left + x * zoom, top + z * zoom);
    glyph(pen, MathUtils.degToRad(facing));
  }
  pen.restore();
}

function glyphOf(prop: Prop): Glyph | undefined {
  const colour = prop.map_colour;
  if (!colour) return undefined;
  const tones = {
    dark: shade(colour, 0.45).getStyle(),
    plain: colour,
    light: shade(colour, 1.55).getStyle(),
  };
  const crown = prop.models.flatMap((model) => (model.kind === 'plant' ? model.crowns : []))[0];
  if (crown?.kind === 'tiers') return (pen) => drawConifer(pen, crown.radius, tones);
  if (crown?.kind === 'clumps') {
    const radius = Math.max(...crown.clumps.map(([x, , z, reach]) => Math.hypot(x, z) + reach)) * 0.8;
    return (pen) => drawMound(pen, radius, tones);
  }
  const { deck } = prop;
  if (deck) return (pen, turn) => drawDeck(pen, deck.area, turn, tones);
  return (pen, turn) => drawFootprint(pen, prop, turn, tones);
}

function disc(pen: Pen, x: number, z: number, radius: number, style: string): void {
  pen.fillStyle = style;
  pen.beginPath();
  pen.arc(x, z, radius, 0, 2 * Math.PI);
  pen.fill();
}

function drawMound(pen: Pen, radius: number, { dark, plain, light }: Tones): void {
  disc(pen, radius * 0.12, radius * 0.18, radius, dark);
  disc(pen, 0, 0, radius * 0.9, plain);
  disc(pen, -radius * 0.22, -radius * 0.26, radius * 0.48, light);
}

function drawConifer(pen: Pen, radius: number, { dark, light }: Tones): void {
  for (const side of [-1, 1]) {
    pen.fillStyle = side < 0 ? light : dark;
    pen.beginPath();
    pen.moveTo(0, -radius * 1.5);
    pen.lineTo(side * radius * 0.9, radius * 0.7);
    pen.lineTo(0, radius * 0.9);
    pen.fill();
  }
}

function drawDeck(pen: Pen, { at, half, radius }: Footprint, turn: number, { dark, plain }: Tones): void {
  const [wide, long] = [half[0] + radius, half[1] + radius];
  pen.rotate(-turn);
  pen.beginPath();
  pen.roundRect(at[0] - wide, at[1] - long, 2 * wide, 2 * long, radius);
  pen.lineWidth = EAVES * 2;
  pen.strokeStyle = dark;
  pen.stroke();
  pen.fillStyle = plain;
  pen.fill();
}

/** A round footprint is drawn as a mound, and a square one as a roof with its ridge along its length. */
function drawFootprint(pen: Pen, { footprint }: Prop, turn: number, tones: Tones): void {
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  for (const { at, half, radius } of footprint) {
    pen.save();
    pen.translate(at[0] * cos + at[1] * sin, at[1] * cos - at[0] * sin);
    if (half[0] + half[1] === 0) drawMound(pen, radius + EAVES, tones);
    else {
      const [long, wide] = [Math.max(...half) + radius + EAVES, Math.min(...half) + radius + EAVES];
      pen.rotate(half[0] >= half[1] ? -turn : Math.PI / 2 - turn);
      pen.fillStyle = SHADOW;
      pen.fillRect(-long - 0.5, -wide - 0.5, 2 * long + 1, 2 * wide + 1);
      pen.fillStyle = tones.plain;
      pen.fillRect(-long, -wide, 2 * long, 2 * wide);
      pen.fillStyle = tones.light;
      pen.fillRect(-long, -wide, 2 * long, wide);
    }
    pen.restore();
  }
}
