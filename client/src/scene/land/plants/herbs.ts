// Grass, ferns and flowers: a few flat faces, lit like the ground beneath them.

import { MathUtils } from 'three';
import type { Crown } from '../../../generated/Crown';
import type { MeshBuilder } from '../../kit/mesh-builder';
import { colourOf, ramp, shade, type Tint } from '../../kit/paint';
import { Corner, type Triple } from '../../kit/surface';
import { PETAL_GLOW } from '../../stage/climate-shader';
import type { Preset } from '../../stage/preset';

type Blades = Extract<Crown, { kind: 'blades' }>;
type Fronds = Extract<Crown, { kind: 'fronds' }>;
type Blooms = Extract<Crown, { kind: 'blooms' }>;

/** Turning by this again and again never repeats a direction. */
const GOLDEN_ANGLE = 2.39996;
/** An ear is the top of its blade, from this share of the height. */
const EAR_FROM = 0.66;
/** A flower head at least this wide faces sideways, as a sunflower's does. */
const HEAVY_HEAD = 0.25;

const corners = [new Corner(), new Corner(), new Corner()] as const;

/** A triangle whose normal points up, whichever way it faces. */
function sliver(builder: MeshBuilder, points: readonly Triple[], tints: readonly Tint[], glow = 0): void {
  corners.forEach(({ position, normal, colour }, index) => {
    position.fromArray(points[index] ?? [0, 0, 0]);
    normal.set(0, 1, 0);
    colour.copy(colourOf(tints[index] ?? tints[0] ?? '#ffffff'));
  });
  builder.face(...corners, undefined, { soft: 1, mottle: 0, glow });
}

/** Runs `draw` once for each of `count` things round the root, turned so that each lies towards +z. */
function around(builder: MeshBuilder, count: number, draw: (share: number) => void): void {
  const start = builder.random.spread(Math.PI);
  for (let index = 0; index < count; index++) {
    builder.place({ turn: [0, start + index * GOLDEN_ANGLE, 0] }, () =>
      draw(Math.sqrt((index + 0.5) / count)),
    );
  }
}

export function drawBlades(builder: MeshBuilder, blades: Blades, preset: Preset): void {
  const { random } = builder;
  const [root, tip] = [ramp(blades.colours, 0), ramp(blades.colours, 1)];
  const sparse = preset === 'minimal';
  const half = blades.width * (sparse ? 0.8 : 0.5);
  around(builder, Math.ceil(blades.count * (sparse ? 0.6 : 1)), (share) => {
    const height = random.between(...blades.height);
    const from = blades.spread * share;
    const lean = blades.lean * random.between(0.4, 1.3);
    const at = (up: number, aside = 0): Triple => [aside, height * up, from + lean * up];
    sliver(builder, [at(-0.1, -half), at(-0.1, half), at(1)], [root, root, tip]);
    if (!blades.ear) return;
    const [waist, dim] = [MathUtils.lerp(EAR_FROM, 1, 0.3), shade(blades.ear, 0.7)];
    const sides = [at(waist, -half * 1.5), at(waist, half * 1.5)];
    sliver(builder, [at(1.12), ...sides], [shade(blades.ear, 1.2), blades.ear, blades.ear]);
    if (!sparse) sliver(builder, [at(EAR_FROM), ...sides], [dim, blades.ear, blades.ear]);
  });
}

export function drawFronds(builder: MeshBuilder, fronds: Fronds, preset: Preset): void {
  const { random } = builder;
  const [root, middle, tip] = [ramp(fronds.colours, 0), ramp(fronds.colours, 0.6), ramp(fronds.colours, 1)];
  around(builder, Math.ceil(fronds.count * (preset === 'minimal' ? 0.6 : 1)), () => {
    const length = fronds.length * random.between(0.8, 1.15);
    const rise = MathUtils.degToRad(fronds.rise) * random.between(0.8, 1.15);
    // It leaves the root at `rise`, and bends down from its widest part.
    const [kneeY, kneeZ] = [fronds.from + Math.sin(rise) * length * 0.55, Math.cos(rise) * length * 0.55];
    const base: Triple = [0, fronds.from, 0];
    const end: Triple = [0, kneeY + Math.sin(rise - 0.7) * length * 0.3, kneeZ + length * 0.45];
    const edge = (side: number): Triple => [(side * fronds.width) / 2, kneeY, kneeZ];
    if (preset === 'minimal') {
      sliver(builder, [base, edge(-1), edge(1)], [root, middle, middle]);
      sliver(builder, [end, edge(-1), edge(1)], [tip, middle, middle]);
      return;
    }
    const rib: Triple = [0, kneeY - fronds.width * 0.12, kneeZ];
    for (const side of [-1, 1]) {
      const blade = shade(middle, 1 + side * 0.16);
      sliver(builder, [base, rib, edge(side)], [root, blade, blade]);
      sliver(builder, [end, rib, edge(side)], [tip, blade, blade]);
    }
  });
}

export function drawBlooms(builder: MeshBuilder, blooms: Blooms, preset: Preset): void {
  const { random } = builder;
  const heavy = blooms.size >= HEAVY_HEAD;
  for (let index = 0; index < blooms.count; index++) {
    const turn = (index / blooms.count) * Math.PI * 2;
    const [x, z] = [Math.sin(turn) * blooms.spread, Math.cos(turn) * blooms.spread];
    const head: Triple = [x, random.between(...blooms.height), z];
    const girth = blooms.size * 0.16;
    if (heavy) builder.rod([x * 0.5, 0, z * 0.5], head, girth * 0.7, blooms.stalk, { sides: 3, open: true });
    else if (preset === 'full') sliver(builder, [[x - girth, 0, z], [x + girth, 0, z], head], [blooms.stalk]);
    const tilt = [heavy ? random.between(0.8, 1.1) : random.spread(0.3), random.spread(0.7), 0] as const;
    builder.place({ at: head, turn: tilt, scale: blooms.size }, () => drawHead(builder, blooms, heavy));
  }
}

/** A flower of radius 1 that faces up. */
function drawHead(builder: MeshBuilder, { petals, colours, heart }: Blooms, pointed: boolean): void {
  const [inner, outer] = [ramp(colours, 0), ramp(colours, 1)];
  const step = (Math.PI * 2) / petals;
  const rim = (turn: number, reach: number, y = 0.25): Triple => [
    Math.sin(turn) * reach,
    y,
    Math.cos(turn) * reach,
  ];
  for (let petal = 0; petal < petals; petal++) {
    const turn = petal * step;
    if (pointed) {
      const roots = [rim(turn - step * 0.8, 0.42), rim(turn + step * 0.8, 0.42)];
      sliver(builder, [rim(turn, 1.1), ...roots], [outer, inner, inner], PETAL_GLOW);
      sliver(builder, [[0, 0.42, 0], rim(turn, 0.48, 0.28), rim(turn + step, 0.48, 0.28)], [heart]);
    } else {
      const tips = [rim(turn - step * 0.45, 1), rim(turn + step * 0.45, 1)];
      sliver(builder, [[0, 0, 0], ...tips], [inner, outer, outer], PETAL_GLOW);
    }
  }
  if (!pointed) sliver(builder, [rim(0, 0.45), rim(2.1, 0.45), rim(4.2, 0.45)], [heart]);
}
