// Draws a plant from its description: a trunk, and crowns of several kinds.

import type { Crown } from '../../../generated/Crown';
import type { Plant } from '../../../generated/Plant';
import type { Trunk } from '../../../generated/Trunk';
import type { MeshBuilder } from '../../kit/mesh-builder';
import { ramp } from '../../kit/paint';
import type { Preset } from '../../stage/preset';
import { drawBlades, drawBlooms, drawFronds } from './herbs';
import { drawClumps, drawTiers } from './leafage';

const BOUGHS = 3;
const SCARS = 7;

/** For a two-sided material. */
export function drawPlant(builder: MeshBuilder, { trunk, crowns }: Plant, preset: Preset): void {
  if (trunk) drawTrunk(builder, trunk, preset);
  for (const crown of crowns) {
    if (trunk && crown.kind === 'clumps' && preset !== 'minimal') {
      for (const [x, y, z] of crown.clumps.slice(-BOUGHS)) {
        const fork = Math.min(trunk.height, y) * builder.random.between(0.45, 0.6);
        const bend = [x * 0.16, -0.2, z * 0.16] as const;
        builder.spike([0.08, fork, 0], [x, y, z], trunk.radius * 0.62, ramp(trunk.colours, 0.7), { bend });
      }
    }
    drawCrown(builder, crown, preset);
  }
}

function drawCrown(builder: MeshBuilder, crown: Crown, preset: Preset): void {
  switch (crown.kind) {
    case 'clumps':
      drawClumps(builder, crown, preset);
      break;
    case 'tiers':
      drawTiers(builder, crown, preset);
      break;
    case 'blades':
      drawBlades(builder, crown, preset);
      break;
    case 'fronds':
      drawFronds(builder, crown, preset);
      break;
    case 'blooms':
      drawBlooms(builder, crown, preset);
      break;
  }
}

function drawTrunk(builder: MeshBuilder, { height, radius, colours, scars }: Trunk, preset: Preset): void {
  const kink = radius * 0.4;
  const [root, knee, waist, top] = [
    [0, -0.4, 0, radius * 2.1],
    [0, 0.4, 0, radius * 1.15],
    [kink, height / 2, 0, radius * 0.88],
    [0, height, 0, radius * 0.6],
  ] as const;
  if (preset === 'minimal') {
    builder.loft([[0, -0.4, 0, radius * 1.4], top], colours, { sides: 4, open: true });
    return;
  }
  const options = { sides: preset === 'full' ? 7 : 5, soft: 0.3, mottle: 0.12, open: true };
  builder.loft([root, knee, waist, top], colours, options);
  if (!scars || preset !== 'full') return;
  for (let scar = 0; scar < SCARS; scar++) {
    const along = (scar + builder.random.next()) / SCARS;
    const y = knee[1] + along * (waist[1] - knee[1]);
    const girth = knee[3] + along * (waist[3] - knee[3]);
    builder.place({ at: [kink * along, y, 0], turn: [0, scar * 2.4, 0] }, () =>
      builder.ball([0, 0, girth * 0.45], [girth * 0.95, 0.06, girth * 0.72], scars, { detail: -1 }),
    );
  }
}
