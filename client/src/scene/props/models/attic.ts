// The top of a house, from the eaves up: gables, roof, dormers and chimney.

import type { House } from '../../../generated/House';
import { shade } from '../../kit/paint';
import type { PropBuilder } from '../prop-builder';
import { drawMasonry } from './masonry';
import { drawRoof, roofProfile } from './roof';
import { drawBeam, drawPlanks } from './wall';
import { drawWindow } from './window';

/** How far the roof reaches past the walls. */
const EAVES = 0.6;
const DORMER = { width: 1.45, height: 1.3, down: 0.76, rise: 0.85 };
const CHIMNEY_POT = '#b4684a';

/** The height of the roof above the top of the walls, at a distance from the ridge. */
type Pitch = (x: number) => number;

export function drawAttic(builder: PropBuilder, house: House, width: number, depth: number): void {
  const [span, length] = house.eaves_to_front ? [depth, width] : [width, depth];
  const reach = span / 2 + EAVES;
  const drop = house.roof.rise * roofProfile(span / 2 / reach) - 0.12;
  const pitch: Pitch = (x) => house.roof.rise * roofProfile(Math.abs(x) / reach) - drop;
  builder.place({ turn: [0, house.eaves_to_front ? Math.PI / 2 : 0, 0] }, () => {
    builder.place({ at: [0, -drop, 0] }, () =>
      drawRoof(builder, reach * 2, length + EAVES * 2, house.roof, house.timber),
    );
    builder.aroundBox(span, length, (_, side) => {
      if (side % 2 === 0) drawGable(builder, house, span, pitch);
    });
    const out = reach * DORMER.down;
    for (let dormer = 0; dormer < house.dormers; dormer++) {
      const along = ((dormer + 0.5) / house.dormers - 0.5) * length * 0.9;
      builder.mirror(() =>
        builder.place({ at: [out, pitch(out), along], turn: [0, Math.PI / 2, 0] }, () =>
          drawDormer(builder, house, out),
        ),
      );
    }
  });
  if (!house.chimney) return;
  const [x, z] = house.chimney;
  const foot = pitch(Math.abs(house.eaves_to_front ? z : x) + 0.45);
  builder.place({ at: [x, foot, z] }, () => drawChimney(builder, house, pitch(0) + 0.45 - foot));
}

function drawGable(builder: PropBuilder, house: House, span: number, pitch: Pitch): void {
  const { wall, timber } = house;
  const planked = house.storeys.at(-1) === 'planks' || house.storeys.at(-1) === 'logs';
  const peak = pitch(0);
  const collar = { x: span * 0.22, y: pitch(span * 0.22) - 0.05 };
  const plaster = (y: number) => shade(wall, planked ? 0.3 : 1 - (0.35 * y) / peak);
  const [foot, waist] = [plaster(0), plaster(collar.y)];
  builder.quad(
    [-span / 2, 0, 0],
    [span / 2, 0, 0],
    [collar.x, collar.y, 0],
    [-collar.x, collar.y, 0],
    [foot, waist],
  );
  builder.triangle(
    [-collar.x, collar.y, 0],
    [collar.x, collar.y, 0],
    [0, peak, 0],
    [waist, waist, plaster(peak)],
  );
  if (planked) drawPlanks(builder, span, pitch, wall);
  drawBeam(builder, [-collar.x, collar.y], [collar.x, collar.y], 0.12, timber);
  drawBeam(builder, [0, collar.y], [0, peak], 0.1, timber);
  builder.mirror(() => {
    drawBeam(builder, [span * 0.33, 0], [span * 0.15, collar.y], 0.1, timber);
    if (!builder.coarse) drawBeam(builder, [span / 2, 0], [collar.x, collar.y], 0.14, timber);
    if (!builder.coarse) drawBeam(builder, [collar.x, collar.y], [0, peak], 0.14, timber);
  });
  const scale = Math.min(0.85, collar.y / 1.7);
  builder.place({ at: [0, collar.y / 2, 0], scale }, () => drawWindow(builder, { timber, lit: true }));
}

/** Its front stands on the origin, and it runs back along -z into the slope. */
function drawDormer(builder: PropBuilder, { wall, timber, roof }: House, fromRidge: number): void {
  const { width, height, rise } = DORMER;
  const depth = fromRidge * 0.75;
  builder.box([0, height / 2, -depth / 2], [width, height, depth], [wall, shade(wall, 0.72)]);
  builder.triangle(
    [-width / 2, height, 0],
    [width / 2, height, 0],
    [0, height + rise - 0.25, 0],
    shade(wall, 0.72),
  );
  if (!builder.coarse)
    builder.mirror(() => drawBeam(builder, [width / 2, 0], [width / 2, height], 0.1, timber));
  builder.place({ at: [0, height * 0.62, 0], scale: 0.75 }, () => drawWindow(builder, { timber, lit: true }));
  builder.place({ at: [0, height - 0.18, 0.3 - depth / 2] }, () =>
    drawRoof(builder, width + 0.6, depth, { ...roof, rise }, timber),
  );
}

function drawChimney(builder: PropBuilder, { stone }: House, height: number): void {
  builder.place({ turn: [0, 0, 0.03] }, () => {
    drawMasonry(builder, [0.8, height, 0.8], stone);
    builder.box([0, height + 0.08, 0], [1.1, 0.18, 1.1], shade(stone, 0.8));
    builder.smoke.push(builder.locate([0, height + 0.55, 0]));
    if (!builder.coarse)
      builder.rod([0, height, 0], [0, height + 0.55, 0], 0.22, CHIMNEY_POT, { sides: 6, cap: '#201820' });
  });
}
