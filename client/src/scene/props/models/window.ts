// A window, centred on its origin and facing +z, with its shutters and flowers.

import { shade, type Tint } from '../../kit/paint';
import type { Placement } from '../../kit/surface';
import { lamplit } from '../../stage/surface-shader';
import type { PropBuilder } from '../prop-builder';

export interface WindowStyle {
  timber: Tint;
  lit: boolean;
  shutters?: Tint;
  flowers?: boolean;
}

const WIDTH = 0.8;
const HEIGHT = 0.98;
const LIT_PANES = [
  ['#ffd070', '#ff9434'],
  ['#ffc058', '#ff8428'],
];
const DARK_PANE = ['#2c3868', '#52649c'];
const BLOOMS = ['#f06a8a', '#f4f0ff', '#f0503c', '#c890f8', '#ffd050'];
const FOLIAGE = '#4f9244';
const CLOSED: Placement = { at: [0.01, 0, 0.2] };

export function drawWindow(builder: PropBuilder, { timber, lit, shutters, flowers }: WindowStyle): void {
  // Chosen even for a house that sleeps, so that the rest of it falls out the same.
  const pane = lit ? builder.random.pick(LIT_PANES) : DARK_PANE;
  const shines = lit && !builder.asleep;
  builder.board([0, 0, 0.06], [WIDTH + 0.22, HEIGHT + 0.22, 0.14], timber);
  builder.panel([0, 0, 0.145], WIDTH, HEIGHT, shines ? pane : DARK_PANE, {
    glow: shines ? lamplit(1.7) : 0.3,
  });
  builder.panel([0, 0, 0.165], 0.07, HEIGHT, timber);
  builder.panel([0, 0.08, 0.165], WIDTH, 0.07, timber);
  if (shines) builder.light([0, 0, 1], 3, builder.locate([0, 0, 0]).y > 3 ? 0.35 : 0.8);
  if (shutters) builder.mirror(() => drawShutter(builder, shutters));
  if (builder.coarse) return;
  if (flowers) drawFlowerBox(builder, timber);
  else builder.box([0, -HEIGHT / 2 - 0.12, 0.12], [WIDTH + 0.4, 0.09, 0.28], shade(timber, 1.4));
}

function drawShutter(builder: PropBuilder, colour: Tint): void {
  const ajar = builder.random.between(0.1, 0.5);
  const open: Placement = { at: [WIDTH / 2 + 0.08, 0, 0.14], turn: [0, -ajar, 0] };
  builder.place(builder.asleep ? CLOSED : open, () => {
    builder.board([0.2, 0, 0], [0.38, HEIGHT + 0.1, 0.05], builder.weathered(colour, 0.1));
    if (builder.coarse) return;
    for (const y of [-0.3, 0.3]) builder.panel([0.2, y, 0.04], 0.38, 0.08, shade(colour, 0.5));
  });
}

function drawFlowerBox(builder: PropBuilder, timber: Tint): void {
  const { random } = builder;
  const rim = -HEIGHT / 2 - 0.08;
  const bloom = random.pick(BLOOMS);
  builder.box([0, rim - 0.12, 0.22], [WIDTH + 0.3, 0.24, 0.34], shade(timber, 2.2));
  for (let plant = 0; plant < 5; plant++) {
    const x = (plant / 4 - 0.5) * (WIDTH + 0.1);
    builder.ball([x, rim, 0.3], [0.17, random.between(0.14, 0.26), 0.17], builder.weathered(FOLIAGE), {
      detail: -1,
    });
    builder.ball([x + random.spread(0.08), rim + random.between(0, 0.16), 0.42], 0.1, bloom, {
      detail: -1,
      glow: 0.2,
    });
  }
}
