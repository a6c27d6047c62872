// How far each point of an island is from bare earth, a field, an obstacle and a sandless shore.

import { MathUtils } from 'three';
import type { Obstacle } from '../../generated/Obstacle';
import { type Channel, Raster } from './raster';
import type { Survey } from './survey';

export const Mark = { earth: 0, tilled: 1, obstacle: 2, sandless: 3 } as const;
/** Distances are kept from this far inside a mark to this far outside it. */
export const MARK_REACH = 4;
const FIELD_MARGIN = 0.6;
/** Far enough that the marks of neighbouring samples merge. */
const SANDLESS_REACH = 6;

export function paintMarks(survey: Survey): Raster {
  const { land, yards, fields } = survey;
  const marks = new Raster(land.ground.size, Math.round(land.ground.size));
  for (const { width, through } of land.roads) {
    through.forEach(([x, z], index) => {
      const [fromX, fromZ] = through[index - 1] ?? [x, z];
      const heading = Math.atan2(z - fromZ, x - fromX);
      stamp(marks, Mark.earth, {
        centre: [(x + fromX) / 2, (z + fromZ) / 2],
        axis: [Math.cos(heading), Math.sin(heading)],
        half: [Math.hypot(x - fromX, z - fromZ) / 2, 0],
        radius: width / 2,
      });
    });
  }
  for (const { at, radius } of yards)
    stamp(marks, Mark.earth, { centre: at, axis: [1, 0], half: [0, 0], radius });
  for (const { at, half, facing } of fields) {
    const turn = MathUtils.degToRad(facing);
    stamp(marks, Mark.tilled, {
      centre: at,
      axis: [Math.cos(turn), -Math.sin(turn)],
      half,
      radius: FIELD_MARGIN,
    });
  }
  for (const obstacle of land.ground.obstacles) stamp(marks, Mark.obstacle, obstacle);
  for (const centre of survey.sandless)
    stamp(marks, Mark.sandless, { centre, axis: [1, 0], half: [0, 0], radius: SANDLESS_REACH });
  return marks;
}

/** Negative inside the mark. */
export function distanceTo(marks: Raster, mark: Channel, x: number, z: number): number {
  return (marks.read(x, z, mark) * 2 - 1) * MARK_REACH;
}

function stamp(marks: Raster, mark: Channel, { centre, axis, half, radius }: Obstacle): void {
  marks.paint(centre[0], centre[1], Math.hypot(...half) + radius + MARK_REACH, (x, z, index) => {
    const east = x - centre[0];
    const south = z - centre[1];
    const along = Math.abs(east * axis[0] + south * axis[1]) - half[0];
    const across = Math.abs(south * axis[0] - east * axis[1]) - half[1];
    const outside = Math.sqrt(Math.max(along, 0) ** 2 + Math.max(across, 0) ** 2);
    const distance = outside + Math.min(Math.max(along, across), 0) - radius;
    marks.bytes[index + mark] = Math.min(marks.bytes[index + mark] ?? 0, (distance / MARK_REACH + 1) * 127.5);
  });
}
