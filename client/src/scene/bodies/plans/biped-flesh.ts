// The trunk, head and limbs of a biped of flesh, drawn over its bones.
import type { Biped } from '../../../generated/Biped';
import type { Triple } from '../../kit/surface';
import type { Limb, Workshop } from '../rig';

/** A limb's three bones, where they lie at rest, and how thick it is. */
export interface Member {
  upper: number;
  lower: number;
  end: number;
  points: Limb['points'];
  radius: number;
}

export type TorsoBones = Record<'trunk' | 'chest' | 'head', number>;

/** Draws a biped in one kind of matter. */
export interface Cladding {
  torso(plan: Biped, workshop: Workshop, bones: TorsoBones, headCentre: Triple): void;
  arm(workshop: Workshop, member: Member): void;
  leg(workshop: Workshop, member: Member): void;
}

/** In the arm's radii. */
export const WRIST_BEHIND_GRIP = 0.75;

export const FLESH: Cladding = { torso, arm, leg };

function torso(plan: Biped, { builder, colour }: Workshop, bones: TorsoBones, headCentre: Triple): void {
  const { leg_length: hips, torso_length: length, waist, chest: girth, head } = plan;
  const middle = (waist + girth) / 2;
  builder.bone = bones.trunk;
  builder.ball([0, hips + 0.02, 0], [waist * 0.95, waist * 0.55, waist * 0.8], colour('legs'), { detail: 0 });
  builder.bone = bones.chest;
  builder.lathe(
    [
      [hips + length * 0.08, waist * 0.94, waist * 0.8],
      [hips + length * 0.42, middle * 1.03, middle * 0.88],
      [hips + length * 0.78, girth, girth * 0.8],
      [hips + length + 0.02, girth * 0.55, girth * 0.5],
    ],
    [colour('main*0.7'), colour('main'), colour('main')],
  );
  builder.bone = bones.head;
  builder.ball(headCentre, [head, head * 0.93, head * 0.95], colour('skin'), {
    detail: 2,
    soft: 0.92,
    mottle: 0,
  });
}

function arm({ builder, colour }: Workshop, { upper, lower, end, points, radius }: Member): void {
  const [shoulder, elbow, hand] = points;
  builder.bone = upper;
  builder.loft(
    [
      [shoulder[0], shoulder[1] + radius * 0.9, 0, radius * 0.5],
      [...shoulder, radius * 1.2],
      [...elbow, radius],
    ],
    colour('sleeve'),
  );
  builder.bone = lower;
  builder.ball(elbow, radius * 1.1, colour('sleeve'), { detail: 0, soft: 0.9 });
  builder.loft(
    [
      [...elbow, radius],
      [hand[0], hand[1], hand[2] - radius * WRIST_BEHIND_GRIP, radius * 1.25],
    ],
    colour('sleeve'),
    { cap: colour('sleeve*0.5') },
  );
  builder.bone = end;
  builder.ball(hand, radius * 1.2, colour('skin'), { soft: 0.85 });
}

function leg({ builder, colour }: Workshop, { upper, lower, end, points, radius }: Member): void {
  const [hip, knee, ankle] = points;
  builder.bone = upper;
  builder.loft(
    [
      [...hip, radius * 1.15],
      [...knee, radius],
    ],
    colour('legs'),
    { sides: 7, open: true },
  );
  builder.bone = lower;
  builder.ball(knee, radius * 1.08, colour('legs'), { detail: 0, soft: 0.9 });
  builder.loft(
    [
      [...knee, radius * 1.15],
      [...ankle, radius * 0.85],
    ],
    colour('boot'),
    { sides: 7 },
  );
  builder.bone = end;
  builder.ball(
    [ankle[0], radius * 0.62, radius * 0.5],
    [radius * 1.08, radius * 0.75, radius * 1.6],
    colour('boot'),
  );
}
