// Still pictures of the pack's bodies, for the windows.

import { Vector3 } from 'three';
import type { Pack } from '../../generated/Pack';
import type { Attire } from '../bodies/wardrobe';
import { Sitter } from './sitter';
import { Studio } from './studio';

const MARGIN = 1.06;
/** Pictures are wanted in runs, and a new context must compile its shaders again. */
const KEPT_OPEN_MILLISECONDS = 10_000;

let studio: Studio | undefined;
let builtFrom: Pack | undefined;
let closing: ReturnType<typeof setTimeout> | undefined;

function closeStudio(): void {
  studio?.close();
  studio = undefined;
}

function borrowStudio(pack: Pack): Studio | undefined {
  if (pack !== builtFrom) closeStudio();
  builtFrom = pack;
  studio ??= Studio.open(pack, document.createElement('canvas'), false);
  clearTimeout(closing);
  closing = setTimeout(closeStudio, KEPT_OPEN_MILLISECONDS);
  return studio;
}

/** A square with a clear background. Undefined if the browser grants no context, or has taken it back. */
export function paintPortrait(
  pack: Pack,
  body: string,
  pixels: number,
  attire: readonly Attire[] = [],
): HTMLCanvasElement | undefined {
  const easel = borrowStudio(pack);
  if (!easel || easel.lost) return undefined;
  const sitter = new Sitter(easel.figures.create(body, 1, attire));
  const { x, y } = sitter.bounds.getSize(new Vector3());
  const side = Math.max(x, y) * MARGIN;
  sitter.bounds.getCenter(sitter.root.position).negate();
  easel.scene.add(sitter.root);
  easel.frame(side, side, pixels / side);
  easel.render();
  sitter.dispose();

  const picture = Object.assign(document.createElement('canvas'), { width: pixels, height: pixels });
  picture.getContext('2d')?.drawImage(easel.canvas, 0, 0);
  return picture;
}
