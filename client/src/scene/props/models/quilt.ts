// The soft coverings of a roof: sods of turf, and deep snow hung with icicles.

import { MathUtils } from 'three';
import type { Roof } from '../../../generated/Roof';
import { mix, shade, type Tint } from '../../kit/paint';
import { noise } from '../../kit/random';
import type { PropBuilder, Sheet } from '../prop-builder';
import { SNOW } from '../snow';

const SOD = 0.3;
const DRIFT = 0.85;
/** How far it hangs over each gable. */
const OVERHANG = 0.3;
const LUMP = 0.9;
const ICICLE_SPACING = 0.34;
const ICICLE = ['#d8f0ff', '#78c0f0'];

interface Spread {
  /** Along the eaves, and from the ridge down to them. */
  length: number;
  fall: number;
  /** Whether its two ends meet, as on a spire. */
  closed: boolean;
}

/** `slope` runs along the eaves, and then down from the ridge. */
export function drawQuilt(builder: PropBuilder, slope: Sheet, spread: Spread, roof: Roof): void {
  const thinness = Math.min(1, spread.fall / 3);
  const isSnowy = roof.covering === 'snow';
  if (!isSnowy || !builder.coarse) {
    const sods = [shade(roof.colour, 0.45), roof.colour] as const;
    drawLayer(builder, slope, spread, { depth: SOD * thinness, reach: 1.05, paint: sods });
  }
  if (!isSnowy) return;
  const reach = builder.coarse ? 1.05 : 0.97;
  drawLayer(builder, slope, spread, { depth: DRIFT * thinness, reach, paint: [SNOW.shaded, SNOW.lit] });
  if (!builder.coarse) drawIcicles(builder, slope, spread.length, thinness);
}

interface Layer {
  depth: number;
  /** How far down the slope it comes. */
  reach: number;
  /** At its rim, and on top. */
  paint: readonly [Tint, Tint];
}

function drawLayer(builder: PropBuilder, slope: Sheet, { length, fall, closed }: Spread, layer: Layer): void {
  const patches = builder.random.next() * 100;
  const lumpAt = (along: number, down: number) =>
    noise(patches + (closed ? Math.sin(along * 2 * Math.PI) * 2 : along * length * 0.6), down * fall * 0.6);
  // Points crowd towards the rim, where it curls under.
  const crowd = (share: number) => Math.sin((share * Math.PI) / 2);
  const fullness = (along: number, down: number) =>
    Math.sqrt(MathUtils.clamp(Math.min((1 - down) * 7, closed ? 1 : Math.min(along, 1 - along) * 12), 0, 1));
  const point: Sheet = (along, down) => {
    const lump = lumpAt(along, down);
    const across = closed ? along : crowd(along * 2 - 1) * (0.5 + OVERHANG / length) + 0.5;
    const [x, y, z] = slope(across, crowd(down) * layer.reach * MathUtils.lerp(0.93, 1.04, lumpAt(along, 9)));
    return [x, y + layer.depth * fullness(along, down) * (0.85 + lump * 0.5), z];
  };
  const cells = builder.coarse ? ([5, 3] as const) : ([Math.ceil(length / LUMP) + 4, 7] as const);
  builder.sheet(point, cells, (along, down) =>
    mix(...layer.paint, fullness(along, down) * (0.7 + 0.3 * lumpAt(along, down))),
  );
}

function drawIcicles(builder: PropBuilder, slope: Sheet, length: number, size: number): void {
  const count = Math.round(length / ICICLE_SPACING);
  for (let icicle = 0; icicle < count; icicle++) {
    const [x, y, z] = slope((icicle + builder.random.next()) / count, 1.01);
    const drop = (0.2 + builder.random.next() ** 3 * 0.9) * size;
    const sections = [[x, y, z, 0.05 + drop * 0.06] as const, [x, y - drop, z, 0] as const];
    builder.loft(sections, ICICLE, { sides: 3, open: true, glow: 0.25 });
  }
}
