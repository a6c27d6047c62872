// A move's shape from above, with the beast that makes it and the hero at whom it is aimed.

import type { Aim } from '../../../generated/Aim';
import type { Shape } from '../../../generated/Shape';

/** From the middle of the drawing to the shape's furthest edge, in a box 100 wide. */
const HALF = 40;

interface Drawing {
  outline: string;
  /** Each as a distance down from the middle. */
  beast: number;
  hero: number | null;
}

const disc = (radius: number, y = 0) =>
  `M${-radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

function cone(halfAngle: number): Drawing {
  const angle = (halfAngle * Math.PI) / 180;
  const radius = Math.min(1.8 * HALF, HALF / Math.sin(Math.min(angle, Math.PI / 2)));
  const beast = radius / 2;
  const [x, y] = [radius * Math.sin(angle), beast - radius * Math.cos(angle)];
  const outline = `M0 ${beast}L${-x} ${y}A${radius} ${radius} 0 ${Number(halfAngle > 90)} 1 ${x} ${y}Z`;
  return { outline, beast, hero: null };
}

function draw(shape: Shape, aim: Aim): Drawing {
  if ('cone' in shape) return cone(shape.cone.half_angle);
  if ('line' in shape) {
    const half = (HALF * shape.line.width) / shape.line.length;
    return { outline: `M${-half} ${-HALF}H${half}V${HALF - 4}H${-half}Z`, beast: HALF - 4, hero: null };
  }
  // The hole is drawn large enough to show round the beast's mark.
  const hole = 'ring' in shape ? Math.max(13, (HALF * shape.ring.inner) / shape.ring.outer) : 0;
  if (aim === 'caster') return { outline: disc(HALF) + disc(hole), beast: 0, hero: null };
  return {
    outline: disc(0.72 * HALF, -12) + disc(0.72 * hole, -12),
    beast: HALF - 4,
    hero: aim === 'ahead' ? null : -12,
  };
}

export function Diagram({ shape, aim }: { shape: Shape; aim: Aim }) {
  const { outline, beast, hero } = draw(shape, aim);
  return (
    <svg class="diagram" viewBox="-50 -50 100 100" aria-hidden="true">
      <path class="danger" d={outline} />
      <path class="beast" d={`M0 ${beast - 9}l7 15l-7 -4l-7 4Z`} />
      {hero !== null && <circle cy={hero} r="5" />}
    </svg>
  );
}
