// The crowns of trees and bushes.

import { Color, MathUtils, Vector3 } from 'three';
import type { Crown } from '../../../generated/Crown';
import type { MeshBuilder } from '../../kit/mesh-builder';
import { colourOf, ramp, shade } from '../../kit/paint';
import { Random } from '../../kit/random';
import { Corner } from '../../kit/surface';
import { SNOW } from '../../props/snow';
import type { Preset } from '../../stage/preset';

type Clumps = Extract<Crown, { kind: 'clumps' }>;
type Tiers = Extract<Crown, { kind: 'tiers' }>;

/** Leaves on a clump whose radius is the size of a leaf. */
const LEAFINESS = 6.5;
/** A clump is this much lower than it is wide. */
const SQUASH = 0.82;
/** Coarser drawings have fewer and larger leaves, over a core that fills more of the clump. */
const DETAIL = {
  full: { leaves: 1, leafSize: 1, core: 0.93, facets: 1 },
  low: { leaves: 0.36, leafSize: 1.35, core: 1.02, facets: 0 },
  minimal: { leaves: 0, leafSize: 1, core: 1.2, facets: 1 },
} as const;
const BLOSSOM_EVERY = 4;

const diamond = [new Corner(), new Corner(), new Corner(), new Corner()] as const;
const [outward, centre, face, along, across] = [
  new Vector3(),
  new Vector3(),
  new Vector3(),
  new Vector3(),
  new Vector3(),
];
const colour = new Color();

/** Dark cores wrapped in leaves that take the core's normal, so that the crown is lit as one soft mass. */
export function drawClumps(builder: MeshBuilder, { clumps, colours, leaf, blossom }: Clumps, preset: Preset) {
  const detail = DETAIL[preset];
  const bottom = Math.min(...clumps.map(([, y, , radius]) => y - radius));
  const top = Math.max(...clumps.map(([, y, , radius]) => y + radius * SQUASH));
  const colourAt = (y: number, out?: Color) => ramp(colours, MathUtils.inverseLerp(bottom, top, y), out);
  const isBuried = (point: Vector3) =>
    clumps.some(
      ([x, y, z, radius]) => Math.hypot(point.x - x, (point.y - y) / SQUASH, point.z - z) < radius * 0.85,
    );

  clumps.forEach(([x, y, z, radius], index) => {
    const core = radius * detail.core;
    const paint = [colourAt(y - radius * 1.1), colourAt(y + radius * 0.5)];
    builder.ball([x, y, z], [core, core * SQUASH, core], paint, {
      detail: detail.facets,
      rough: 0.07,
      soft: 0.85,
    });
    // Every detail draws the same first leaves, so a change of detail keeps the outline.
    const random = new Random(index);
    const count = LEAFINESS * (radius / leaf) ** 2 * detail.leaves;
    for (let number = 0; number < count; number++) {
      outward.set(random.spread(1), random.between(-0.55, 1), random.spread(1)).normalize();
      centre.set(x + outward.x * radius, y + outward.y * radius * SQUASH, z + outward.z * radius);
      const blooms = blossom !== null && number % BLOSSOM_EVERY === 0;
      if (blooms) colour.copy(colourOf(blossom));
      else colourAt(centre.y + outward.y * radius * 0.3, colour);
      shapeLeaf(random, leaf * detail.leafSize * (blooms ? 0.7 : 1));
      if (!isBuried(centre)) builder.face(...diamond, { soft: 0.92, mottle: 0 });
    }
  });
}

/** Makes `diamond` a leaf that hangs at `centre`, facing roughly `outward`. */
function shapeLeaf(random: Random, length: number): void {
  face.set(random.spread(0.5), random.between(0.1, 0.8), random.spread(0.5)).add(outward).normalize();
  along.set(random.spread(0.6) + outward.x, -0.6, random.spread(0.6) + outward.z).projectOnPlane(face);
  along.setLength(length * random.between(0.8, 1.25));
  across.crossVectors(face, along).multiplyScalar(0.62);
  const brightness = random.between(0.92, 1.14);
  diamond.forEach((corner, index) => {
    corner.position.copy(centre).addScaledVector(index % 2 ? across : along, index < 2 ? 1 : -1);
    corner.normal.copy(outward).y += 0.35;
    shade(colour, brightness * (index === 0 ? 1.12 : 1), corner.colour);
  });
}

/** Star-shaped skirts, pale at their tips and dark where the next one covers them. */
export function drawTiers(
  builder: MeshBuilder,
  { count, span, radius, colours, laden }: Tiers,
  preset: Preset,
): void {
  const tiers = preset === 'minimal' ? Math.ceil(count * 0.6) : count;
  const rise = ((span[1] - span[0]) / (tiers + 1)) * 2;
  const random = new Random(count);
  for (let tier = 0; tier < tiers; tier++) {
    const share = tier / (tiers - 1);
    const reach = MathUtils.lerp(radius, radius * 0.3, share);
    const tip = ramp(colours, share);
    const paint = [tip, shade(tip, 0.6), shade(ramp(colours, 0), share === 1 ? 1.4 : 0.4)];
    const hem = [0, reach] as const;
    const peak = [rise, 0] as const;
    const levels = preset === 'minimal' ? [hem, peak] : [hem, [rise * 0.32, reach * 0.55] as const, peak];
    const at = [random.spread(0.06), span[0] + (tier * rise) / 2, random.spread(0.06)] as const;
    const options = { sides: preset === 'full' ? 18 : 12, star: 0.24, droop: 0.16, soft: 0.45, open: true };
    const snow = [
      [rise * 0.1, reach * 0.88],
      [rise * 0.4, reach * 0.6],
      [rise * 1.04, 0],
    ] as const;
    builder.place({ at, turn: [random.spread(0.06), random.spread(Math.PI), 0] }, () => {
      if (!laden) builder.lathe(levels, paint, options);
      else if (preset === 'minimal') builder.lathe(levels, [tip, SNOW.lit], options);
      else {
        builder.lathe([hem, [rise * 0.32, reach * 0.55]], paint, options);
        builder.lathe(snow, [SNOW.lit, SNOW.lit, SNOW.shaded], {
          ...options,
          star: 0.2,
          droop: 0.1,
          soft: 0.8,
        });
      }
    });
  }
}
