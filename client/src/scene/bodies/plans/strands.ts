// A ring of tentacles, rags or flames, each a short chain of joints that waves run down.
import { type Bone, MathUtils, Vector3 } from 'three';
import type { Strands } from '../../../generated/Strands';
import { mix } from '../../kit/paint';
import type { Triple } from '../../kit/surface';
import type { Motion } from '../motion';
import { turn } from '../puppet';
import type { Workshop } from '../rig';

const LINKS = 4;
/** Degrees at each link: of the wave, and of the drag of travel. */
const WAVE = 17;
const DRAG = 17;
/** How many radians each link's wave lags behind the last. */
const LAG = 1.25;
/** Every other strand is this much shorter, so that the ring has a ragged hem. */
const SHORTER = 0.75;
/** Links overlap by this share, so that a bend opens no gap. */
const OVERLAP = 0.12;

const angles = new Vector3();

export class StrandRing {
  private readonly links: { bone: number; depth: number; bearing: number }[] = [];

  /** They grow from `parent`, in a ring at `height`. */
  constructor(
    private readonly strands: Strands,
    workshop: Workshop,
    parent: number,
    height: number,
  ) {
    for (let strand = 0; strand < strands.count; strand++) this.grow(workshop, parent, height, strand);
  }

  /** `phase` is in radians, and `flare` is how many degrees they are thrown outwards. */
  drive(bones: readonly Bone[], { gait, life }: Motion, phase: number, flare: number): void {
    const hang = this.strands.rise ? -1 : 1;
    for (const { bone, depth, bearing } of this.links) {
      const wave = phase - depth * LAG + bearing * 2;
      const outward = (depth === 0 ? flare : flare * 0.15) + Math.sin(wave) * WAVE * life;
      const aside = Math.cos(wave * 0.5) * WAVE * 0.5 * life;
      const pitch = gait.effort * DRAG - outward * Math.cos(bearing) + aside * Math.sin(bearing);
      const roll = outward * Math.sin(bearing) + aside * Math.cos(bearing);
      const link = bones[bone];
      if (link) turn(link.quaternion, angles.set(pitch * hang, 0, roll * hang));
    }
  }

  private grow({ rig, builder, colour }: Workshop, parent: number, height: number, strand: number): void {
    const { count, length, girth, ring, rise, glow } = this.strands;
    const bearing = ((strand + 0.5) / count) * Math.PI * 2;
    const reach = (rise ? length : -length) * (strand % 2 ? SHORTER : 1);
    const at = (share: number): Triple => [
      Math.sin(bearing) * ring,
      height + reach * share,
      Math.cos(bearing) * ring,
    ];
    const section = (share: number) => [...at(share), girth * (1 - share ** 1.5)] as const;
    const tint = (share: number) => mix(colour('main'), colour('trail'), share);
    let holder = parent;
    for (let depth = 0; depth < LINKS; depth++) {
      const from = depth / LINKS;
      const to = MathUtils.clamp((depth + 1 + OVERLAP) / LINKS, 0, 1);
      holder = rig.joint('free', holder, at(from));
      builder.bone = holder;
      builder.loft([section(from), section(to)], [tint(from), tint(to)], { sides: 5, open: true, glow });
      this.links.push({ bone: holder, depth, bearing });
    }
  }
}
