// The telegraphs round the hero as seen from above, since in first person most of one lies out of the picture.

import { useRef } from 'preact/hooks';
import type { Shape } from '../../generated/Shape';
import { distanceTo, type GroundPoint } from '../../scene/effects/outline';
import { warnedAreas } from '../../scene/effects/warned-areas';
import { live } from '../../state/live';
import { useEveryFrame } from '../every-frame';

const PIXELS = 192;
/** How far from the hero it shows, and how near a telegraph must come to call it up. */
const RADIUS = 8;
const NOTICE_RANGE = 4;
const COLOURS = { fill: '#e8342ca8', edge: '#ffc8b0' };
const EDGE_WIDTH = 0.2;
const TURN = 2 * Math.PI;

function isWarningNear(hero: GroundPoint): boolean {
  for (const area of warnedAreas) if (distanceTo(area, hero) < NOTICE_RANGE) return true;
  return false;
}

/** From the origin, along the x axis. */
function trace(pen: CanvasRenderingContext2D, shape: Shape): void {
  pen.beginPath();
  if ('line' in shape) {
    pen.rect(0, -shape.line.width / 2, shape.line.length, shape.line.width);
  } else if ('cone' in shape) {
    const half = (shape.cone.half_angle / 360) * TURN;
    pen.moveTo(0, 0);
    pen.arc(0, 0, shape.cone.radius, -half, half);
    pen.closePath();
  } else if ('ring' in shape) {
    pen.arc(0, 0, shape.ring.outer, 0, TURN);
    pen.moveTo(shape.ring.inner, 0);
    pen.arc(0, 0, shape.ring.inner, 0, TURN);
  } else {
    pen.arc(0, 0, shape.circle.radius, 0, TURN);
  }
}

/** With the way that the hero looks at the top. */
function paint(pen: CanvasRenderingContext2D, hero: GroundPoint): void {
  const scale = PIXELS / 2 / RADIUS;
  pen.resetTransform();
  pen.clearRect(0, 0, PIXELS, PIXELS);
  pen.fillStyle = COLOURS.fill;
  pen.strokeStyle = COLOURS.edge;
  pen.lineWidth = EDGE_WIDTH;
  for (const { shape, centre, facing } of warnedAreas) {
    pen.setTransform(scale, 0, 0, scale, PIXELS / 2, PIXELS / 2);
    pen.rotate(live.cameraFacing - TURN / 2);
    pen.translate(centre.x - hero.x, centre.z - hero.z);
    pen.rotate(TURN / 4 - facing);
    trace(pen, shape);
    pen.fill('evenodd');
    pen.stroke();
  }
}

export function Underfoot() {
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  useEveryFrame(() => {
    const hero = live.hero();
    const isNeeded = hero !== undefined && isWarningNear(hero);
    frame.current?.classList.toggle('is-needed', isNeeded);
    const pen = isNeeded && canvas.current?.getContext('2d');
    if (pen) paint(pen, hero);
  });
  return (
    <div class="underfoot" ref={frame}>
      <canvas width={PIXELS} height={PIXELS} ref={canvas} />
    </div>
  );
}
