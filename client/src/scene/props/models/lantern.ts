// An iron lantern, centred on its flame.

import { lamplit } from '../../stage/surface-shader';
import type { PropBuilder } from '../prop-builder';

export const IRON = '#2e2838';
const GLASS = ['#ffc468', '#ffa040'];
const SQUARE = { sides: 4, soft: 0 };

export function drawLantern(builder: PropBuilder, reach: number): void {
  const taper = (low: number, below: number, high: number, above: number) =>
    [[low, below] as const, [high, above] as const] as const;
  builder.lathe(taper(-0.22, 0.14, 0.18, 0.21), GLASS, { ...SQUARE, glow: lamplit(3.6), open: true });
  builder.lathe(taper(0.18, 0.33, 0.42, 0), IRON, { ...SQUARE, open: builder.coarse });
  builder.light([0, 0, 0], reach, 0.6 + reach * 0.26, 1.25);
  if (builder.coarse) return;
  builder.lathe(taper(-0.31, 0.08, -0.22, 0.19), IRON, SQUARE);
  builder.rod([0, 0.38, 0], [0, 0.6, 0], 0.025, IRON, { sides: 3, open: true });
  builder.aroundBox(0, 0, () =>
    builder.rod([0.105, -0.22, 0.105], [0.155, 0.18, 0.155], 0.018, IRON, { sides: 3, open: true }),
  );
}
