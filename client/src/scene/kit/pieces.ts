// Draws the pack's data form of solid shapes.
import { MathUtils } from 'three';
import type { Piece } from '../../generated/Piece';
import type { PieceRepeat } from '../../generated/PieceRepeat';
import type { LoftOptions } from './loft';
import type { MeshBuilder } from './mesh-builder';
import { type Paint, shade, type Tint } from './paint';
import type { Random } from './random';
import type { Placement, Triple } from './surface';

/** The colours that pieces may call by name. */
export type Palette = Readonly<Record<string, Tint | undefined>>;

/** What a piece takes from the groups around it. */
interface Style extends LoftOptions {
  paint: Paint;
}

const ORIGIN: Triple = [0, 0, 0];
const UNPAINTED = '#ffffff';
/** Loud, so that a name missing from the palette is noticed. */
const UNKNOWN = '#ff00ff';

export function drawPieces(builder: MeshBuilder, pieces: readonly Piece[], palette: Palette = {}): void {
  for (const piece of pieces) drawPiece(builder, piece, palette, { paint: UNPAINTED });
}

/** Reads "#rrggbb" or a palette's name, with an optional brightness after it: "cloth*0.7". */
export function tintOf(written: string, palette: Palette): Tint {
  const [name = '', brightness] = written.split('*');
  const tint = name.startsWith('#') ? name : (palette[name] ?? UNKNOWN);
  return brightness ? shade(tint, Number(brightness)) : tint;
}

/** A placement as the pack writes it, in degrees, made ready for a builder. */
export function placementOf({ at, turn, scale }: Placement): Placement {
  return { at, turn: turn && times(turn, MathUtils.DEG2RAD), scale };
}

function drawPiece(builder: MeshBuilder, piece: Piece, palette: Palette, inherited: Style): void {
  if (piece.fine && builder.coarse) return;
  const style = styleOf(piece, palette, inherited);
  const solid = () => drawSolid(builder, piece, palette, style);
  const { repeat } = piece;
  const copies = repeat
    ? () => drawCopies(builder, piece, repeat, solid)
    : () => builder.place(placementOf(piece), solid);
  if (piece.mirror) builder.mirror(copies);
  else copies();
}

function drawCopies(builder: MeshBuilder, piece: Piece, repeat: PieceRepeat, solid: () => void): void {
  const { count, step = ORIGIN, turn = ORIGIN, grow = 1, scatter = ORIGIN, tilt = ORIGIN, vary = 0 } = repeat;
  const { random } = builder;
  for (let copy = 0; copy < count; copy++) {
    const slot = placementOf({ at: times(step, copy), turn: times(turn, copy) });
    const chance = placementOf({
      at: near(piece.at ?? ORIGIN, scatter, random),
      turn: near(piece.turn ?? ORIGIN, tilt, random),
      scale: times(tripleOf(piece.scale ?? 1), grow ** copy * (1 + random.spread(vary))),
    });
    builder.place(slot, () => builder.place(chance, solid));
  }
}

function drawSolid(builder: MeshBuilder, piece: Piece, palette: Palette, style: Style): void {
  const { paint } = style;
  switch (piece.kind) {
    case 'ball':
      builder.ball(ORIGIN, piece.radius, paint, { ...style, detail: piece.detail });
      break;
    case 'box':
      builder.box(ORIGIN, piece.size, paint, style);
      break;
    case 'loft':
      builder.loft(piece.sections, paint, { ...style, axis: piece.axis });
      break;
    case 'lathe':
      builder.lathe(piece.levels, paint, style);
      break;
    case 'rod':
      builder.rod(ORIGIN, piece.to, piece.radius, paint, style);
      break;
    case 'spike': {
      const { to, radius, bend, fat, flat } = piece;
      builder.spike(ORIGIN, to, radius, paint, { ...style, bend, fat, flat });
      break;
    }
    case 'plate':
      builder.plate(piece.outline, piece.swell, paint, {
        ...style,
        back: piece.back && tintOf(piece.back, palette),
      });
      break;
    case 'group':
      for (const inner of piece.pieces) drawPiece(builder, inner, palette, style);
  }
}

function styleOf(piece: Piece, palette: Palette, inherited: Style): Style {
  const tint = (written?: string) => written && tintOf(written, palette);
  const { colour, glow, soft, mottle, rough, sides, smooth, star, droop, bands, open } = piece;
  const own = {
    ...{ glow, soft, mottle, rough, sides, smooth, star, droop, bands, open },
    paint: Array.isArray(colour) ? colour.map((stop) => tintOf(stop, palette)) : tint(colour),
    top: tint(piece.top),
    topFrom: piece.top_from,
    belly: tint(piece.belly),
    bellyFrom: piece.belly_from,
    stripe: tint(piece.stripe),
    cap: tint(piece.cap),
  };
  return {
    ...inherited,
    ...Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined)),
  };
}

export function tripleOf(extent: number | Triple): Triple {
  return typeof extent === 'number' ? [extent, extent, extent] : extent;
}

function times([x, y, z]: Triple, factor: number): Triple {
  return [x * factor, y * factor, z * factor];
}

function near([x, y, z]: Triple, reach: Triple, random: Random): Triple {
  return [x + random.spread(reach[0]), y + random.spread(reach[1]), z + random.spread(reach[2])];
}
