// Paints the hero's surroundings, north up: the land, the camera's view, and a dot for all that is in sight.

import type { UnitSummary } from '../../net/replica';
import { belongings, target } from '../../state/game';
import { contestGround } from '../../state/groups/contest';
import { type LiveUnit, live } from '../../state/live';
import { attitudeOf, isAtHand, isRival } from '../../state/nature';
import { land } from '../../state/session';
import { islandPicture, seaColour } from './island-picture';

/** From the hero to the rim, in units. */
export const MINIMAP_RANGE = 52;

const INK = '#14101f';
/** Dims the land, so that no autumn tree is taken for a creature. */
const DUSK = '#1a162640';
const VIEW_HALF_ANGLE = 0.55;
const DOTS = {
  hero: { colour: '#7cc4ff', radius: 2.3 },
  rival: { colour: '#ff5a48', radius: 2.3 },
  npc: { colour: '#ffd84a', radius: 2 },
  hostile: { colour: '#ff5a48', radius: 1.7 },
  harmless: { colour: '#f4e6c8', radius: 1.5 },
  thing: { colour: '#a8f070', radius: 1.2 },
  friendly: { colour: '#7cc4ff', radius: 1.5 },
  boss: { colour: '#ff5a48', radius: 3.2 },
  loot: { colour: '#ffffff', radius: 1.4 },
};

type Dot = (typeof DOTS)[keyof typeof DOTS];

function dotOf(unit: UnitSummary): Dot {
  if ('hero' in unit.kind) return isRival(unit) ? DOTS.rival : DOTS.hero;
  if ('npc' in unit.kind) return DOTS.npc;
  return 'boss' in unit.kind ? DOTS.boss : DOTS[attitudeOf(unit)];
}

export function paintMinimap(pen: CanvasRenderingContext2D, hero: LiveUnit): void {
  const { width } = pen.canvas;
  const scale = width / (2 * MINIMAP_RANGE);
  pen.resetTransform();
  pen.fillStyle = seaColour.peek();
  pen.fillRect(0, 0, width, width);
  pen.setTransform(scale, 0, 0, scale, width / 2 - hero.x * scale, width / 2 - hero.z * scale);

  const size = land.peek()?.ground.size ?? 0;
  const picture = islandPicture.peek();
  if (picture) pen.drawImage(picture, -size / 2, -size / 2, size, size);
  pen.fillStyle = DUSK;
  pen.fillRect(hero.x - MINIMAP_RANGE, hero.z - MINIMAP_RANGE, 2 * MINIMAP_RANGE, 2 * MINIMAP_RANGE);
  paintView(pen, hero);
  paintContest(pen);

  pen.lineWidth = 0.7;
  for (const { at } of belongings.peek()?.piles ?? []) paintDot(pen, at[0], at[1], DOTS.loot, INK);
  for (const { summary, x, z } of live.units()) {
    if (summary.unit === hero.summary.unit || !isAtHand(summary)) continue;
    paintDot(pen, x, z, dotOf(summary), summary.unit === target.peek()?.unit ? '#ffffff' : INK);
  }
}

function paintView(pen: CanvasRenderingContext2D, { x, z }: LiveUnit): void {
  const angle = Math.PI / 2 - live.cameraFacing;
  pen.fillStyle = '#fff4dc30';
  pen.beginPath();
  pen.moveTo(x, z);
  pen.arc(x, z, MINIMAP_RANGE, angle - VIEW_HALF_ANGLE, angle + VIEW_HALF_ANGLE);
  pen.fill();
}

function paintContest(pen: CanvasRenderingContext2D): void {
  const ground = contestGround.peek();
  if (!ground) return;
  pen.strokeStyle = DOTS.rival.colour;
  pen.lineWidth = 1.2;
  pen.setLineDash([4, 3]);
  pen.beginPath();
  pen.arc(...ground.at, ground.radius, 0, 2 * Math.PI);
  pen.stroke();
  pen.setLineDash([]);
}

function paintDot(pen: CanvasRenderingContext2D, x: number, z: number, dot: Dot, outline: string): void {
  pen.fillStyle = dot.colour;
  pen.strokeStyle = outline;
  pen.beginPath();
  pen.arc(x, z, dot.radius, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
}
