// A house's front door, standing on its origin and facing +z, with its step, hood and lantern.

import type { House } from '../../../generated/House';
import { shade, type Tint } from '../../kit/paint';
import type { PropBuilder } from '../prop-builder';
import { drawLantern, IRON } from './lantern';
import { drawRoof } from './roof';

const STEP = 0.2;
const HEIGHT = 2.25;
const WIDTH = 1.25;
const CART_WIDTH = 2.9;
/** Doors stand proud of the plinth. */
const FACE = 0.24;
const FIRELIGHT = ['#ffbc50', '#d8561c'];

export function drawDoor(builder: PropBuilder, house: House): void {
  const { door, timber, trim, stone } = house;
  const width = door === 'double' ? CART_WIDTH : WIDTH;
  builder.box([0, STEP - 0.4, 0.4], [width + 0.6, 0.8, 0.9], shade(stone, 0.9));
  builder.place({ at: [0, STEP, FACE] }, () => {
    builder.box([0, HEIGHT / 2 + 0.09, -0.13], [width + 0.36, HEIGHT + 0.18, 0.22], timber);
    if (door === 'open') drawOpenDoor(builder, trim);
    else if (door === 'shut') builder.place({ at: [-WIDTH / 2, 0, 0] }, () => drawLeaf(builder, WIDTH, trim));
    else builder.mirror(() => drawCartLeaf(builder, trim));
    builder.box([width / 2 + 0.42, HEIGHT + 0.22, 0.1], [0.06, 0.06, 0.7], IRON);
    builder.place({ at: [width / 2 + 0.42, HEIGHT - 0.3, 0.4], scale: 0.85 }, () =>
      drawLantern(builder, 4.5),
    );
  });
  if (house.storeys.length > 1 && door === 'shut' && !builder.coarse) {
    const hood = { ...house.roof, rise: 0.6 };
    builder.place({ at: [0, STEP + HEIGHT + 0.12, 0.55] }, () => drawRoof(builder, 1.9, 1.1, hood, timber));
  }
}

/** Hinged at its origin, and reaching along +x. */
function drawLeaf(builder: PropBuilder, width: number, colour: Tint): void {
  const planks = builder.coarse ? 1 : Math.round(width / 0.3);
  for (let plank = 0; plank < planks; plank++) {
    const tint = builder.weathered(colour, 0.15);
    const x = ((plank + 0.5) * width) / planks;
    builder.board([x, HEIGHT / 2, 0], [width / planks - 0.025, HEIGHT, 0.06], [shade(tint, 0.7), tint]);
  }
  if (builder.coarse) return;
  for (const y of [0.45, HEIGHT - 0.45]) builder.panel([width * 0.35, y, 0.04], width * 0.7, 0.09, IRON);
  builder.ball([width - 0.18, 1.05, 0.07], 0.07, '#e2b860', { detail: -1 });
}

function drawOpenDoor(builder: PropBuilder, colour: Tint): void {
  builder.panel([0, HEIGHT / 2, 0], WIDTH, HEIGHT, FIRELIGHT, { glow: 1.25 });
  builder.place({ at: [-WIDTH / 2, 0, 0.04], turn: [0, 0.35, 0], scale: [-1, 1, 1] }, () =>
    drawLeaf(builder, WIDTH * 0.8, colour),
  );
  builder.light([0, 0, 2], 5, 1.6);
}

function drawCartLeaf(builder: PropBuilder, colour: Tint): void {
  const width = CART_WIDTH / 2;
  builder.place({ at: [-width, 0, 0] }, () => drawLeaf(builder, width - 0.02, colour));
  for (const way of [-1, 1]) {
    builder.place(
      { at: [-width / 2, HEIGHT / 2, 0.07], turn: [0, 0, way * Math.atan2(width - 0.2, HEIGHT)] },
      () =>
        builder.board(
          [0, 0, way * 0.01],
          [0.14, Math.hypot(width - 0.2, HEIGHT) - 0.1, 0.06],
          shade(colour, 1.7),
        ),
    );
  }
}
