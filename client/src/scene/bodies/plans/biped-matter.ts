// Bipeds of bone, rock and wood: lengths joined by knobs, with the head left to a part.
import type { LoftOptions } from '../../kit/loft';
import type { BallOptions } from '../../kit/solids';
import type { Triple } from '../../kit/surface';
import type { Workshop } from '../rig';
import type { Cladding, Member } from './biped-flesh';

/** Thicknesses are shares of those in the plan. */
interface Grain {
  /** A length of limb, at its ends and at its middle. */
  ends: number;
  middle: number;
  joint: number;
  /** A hand or a foot. */
  extremity: number;
  trunk: number;
  finish: LoftOptions;
}

export const BONE = claddingOf({
  ends: 1,
  middle: 0.6,
  joint: 1.45,
  extremity: 1.7,
  trunk: 0.22,
  finish: { sides: 4, soft: 0.7 },
});

export const ROCK = claddingOf({
  ends: 0.7,
  middle: 1.3,
  joint: 0.95,
  extremity: 1.75,
  trunk: 1,
  finish: { sides: 6, soft: 0, rough: 0.16, mottle: 0.14 },
});

export const WOOD = claddingOf({
  ends: 1.05,
  middle: 0.9,
  joint: 1.25,
  extremity: 1.25,
  trunk: 0.92,
  finish: { sides: 6, soft: 0.4, rough: 0.12, mottle: 0.1 },
});

function claddingOf(grain: Grain): Cladding {
  const knob: BallOptions = { ...grain.finish, detail: 0 };
  return {
    torso({ leg_length: hips, torso_length: length, waist, chest }, { builder, colour }, bones) {
      const [narrow, wide] = [waist * grain.trunk, chest * grain.trunk];
      builder.bone = bones.trunk;
      builder.ball([0, hips, 0], [waist, waist * 0.6, waist * 0.8], colour('legs'), knob);
      builder.bone = bones.chest;
      builder.lathe(
        [
          [hips, narrow, narrow * 0.8],
          [hips + length * 0.72, wide * 1.05, wide * 0.85],
          [hips + length * 1.06, wide * 0.65, wide * 0.6],
        ],
        [colour('main*0.7'), colour('main'), colour('main')],
        grain.finish,
      );
    },
    arm(workshop, member) {
      const { builder, colour } = workshop;
      drawLengths(workshop, member, grain, 'sleeve');
      builder.bone = member.end;
      builder.ball(member.points[2], member.radius * grain.extremity, colour('skin'), knob);
    },
    leg(workshop, member) {
      const { builder, colour } = workshop;
      const size = member.radius * grain.extremity;
      drawLengths(workshop, member, grain, 'legs');
      builder.bone = member.end;
      const sole: Triple = [member.points[2][0], size * 0.4, size * 0.35];
      builder.ball(sole, [size * 0.8, size * 0.55, size * 1.2], colour('boot'), knob);
    },
  };
}

function drawLengths({ builder, colour }: Workshop, member: Member, grain: Grain, coat: string): void {
  const { upper, lower, points, radius } = member;
  const draw = (bone: number, from: Triple, to: Triple) => {
    const middle = (axis: 0 | 1 | 2) => (from[axis] + to[axis]) / 2;
    builder.bone = bone;
    builder.ball(from, radius * grain.joint, colour(coat), { ...grain.finish, detail: 0 });
    builder.loft(
      [
        [...from, radius * grain.ends],
        [middle(0), middle(1), middle(2), radius * grain.middle],
        [...to, radius * grain.ends],
      ],
      colour(coat),
      { ...grain.finish, open: true },
    );
  };
  draw(upper, points[0], points[1]);
  draw(lower, points[1], points[2]);
}
