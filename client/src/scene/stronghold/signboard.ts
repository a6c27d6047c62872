// One canvas over the scene for every bar, emblem and word. Hundreds of elements would each cost the page a layout.

import type { Emblem } from '../../generated/Emblem';
import type { Pack } from '../../generated/Pack';
import type { Lens } from './lens';

export const INKS = {
  text: '#fff4dc',
  gold: '#ffd75e',
  good: '#7fdc62',
  bad: '#ff5a4c',
  friend: '#a9dcff',
  works: '#58b8ff',
  outline: '#0d0a16',
};

const FONTS = { name: '800 $px Nunito, sans-serif', number: '400 $px "Lilita One", Nunito, sans-serif' };
const FINEST_RATIO = 2;
/** Past this many, the pictures of words and emblems are all forgotten, and drawn again as they are needed. */
const MOST_SPRITES = 400;
/** The share of a badge's width that its icon takes. */
const ICON_SHARE = 0.66;

export interface Lettering {
  font: keyof typeof FONTS;
  size: number;
  colour: string;
}

type Paint = (context: CanvasRenderingContext2D) => void;

/** Places are in the page's pixels, and are those of a sign's middle. */
export class Signboard {
  private readonly canvas = document.createElement('canvas');
  private readonly context = contextOf(this.canvas);
  private readonly sprites = new Map<string, HTMLCanvasElement>();
  private ratio = 1;

  constructor(
    private readonly overlay: HTMLElement,
    private readonly lens: Lens,
    private readonly pack: Pack,
  ) {
    this.canvas.ariaHidden = 'true';
    Object.assign(this.canvas.style, { position: 'absolute', inset: 0, width: '100%', height: '100%' });
    document.fonts.addEventListener('loadingdone', () => this.sprites.clear());
  }

  set opacity(opacity: number) {
    this.context.globalAlpha = opacity;
  }

  beginFrame(): void {
    const { canvas, context, lens } = this;
    const ratio = Math.min(window.devicePixelRatio, FINEST_RATIO);
    if (ratio !== this.ratio || this.sprites.size > MOST_SPRITES) this.sprites.clear();
    this.ratio = ratio;
    const [width, height] = [Math.round(lens.width * ratio), Math.round(lens.height * ratio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    if (!canvas.parentNode) this.overlay.prepend(canvas);
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.clearRect(0, 0, lens.width, lens.height);
  }

  bar(x: number, y: number, width: number, height: number, share: number, colour: string): void {
    const { context } = this;
    const [left, top] = [Math.round(x - width / 2), Math.round(y - height / 2)];
    context.fillStyle = INKS.outline;
    context.fillRect(left - 1, top - 1, width + 2, height + 2);
    context.fillStyle = colour;
    context.fillRect(left, top, Math.ceil(width * share), height);
  }

  /** A round emblem, or for an enemy's, a diamond. */
  badge(x: number, y: number, size: number, { icon, colour }: Emblem, isHostile = false): void {
    const key = `${icon} ${colour} ${size} ${isHostile}`;
    const sprite = this.sprites.get(key) ?? this.paintBadge(key, size, { icon, colour }, isHostile);
    this.put(sprite, x, y);
  }

  /** Returns its width. */
  write(x: number, y: number, text: string, lettering: Lettering, scale = 1): number {
    const sprite = this.wordsOf(text, lettering);
    this.put(sprite, x, y, scale);
    return sprite.width / this.ratio;
  }

  widthOf(text: string, lettering: Lettering): number {
    return this.wordsOf(text, lettering).width / this.ratio;
  }

  clear(): void {
    this.canvas.remove();
  }

  private put(sprite: HTMLCanvasElement, x: number, y: number, scale = 1): void {
    const { ratio } = this;
    const [width, height] = [(sprite.width * scale) / ratio, (sprite.height * scale) / ratio];
    // On whole pixels it stays sharp.
    const left = Math.round((x - width / 2) * ratio) / ratio;
    const top = Math.round((y - height / 2) * ratio) / ratio;
    this.context.drawImage(sprite, left, top, width, height);
  }

  private wordsOf(text: string, { font, size, colour }: Lettering): HTMLCanvasElement {
    const key = `${font} ${size} ${colour} ${text}`;
    const known = this.sprites.get(key);
    if (known) return known;
    const face = FONTS[font].replace('$', String(size));
    this.context.font = face;
    return this.paint(key, this.context.measureText(text).width + size / 2, size * 1.6, (context) => {
      Object.assign(context, { font: face, textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
      Object.assign(context, { lineWidth: size / 3.6, strokeStyle: INKS.outline, fillStyle: colour });
      context.strokeText(text, 0, 0);
      context.fillText(text, 0, 0);
    });
  }

  private paintBadge(
    key: string,
    size: number,
    { icon, colour }: Emblem,
    isHostile: boolean,
  ): HTMLCanvasElement {
    const radius = size / 2;
    const room = Math.ceil(radius * 1.3) + 2;
    const sprite = this.paint(key, 2 * room, 2 * room, (context) => {
      if (isHostile) context.rotate(Math.PI / 4);
      context.roundRect(-radius, -radius, size, size, isHostile ? radius / 3 : radius);
      Object.assign(context, { lineWidth: 3, strokeStyle: INKS.outline, fillStyle: colour });
      context.stroke();
      context.fill();
      Object.assign(context, { lineWidth: 1.2, strokeStyle: isHostile ? INKS.bad : INKS.text });
      context.stroke();
      if (isHostile) context.rotate(-Math.PI / 4);
    });
    const svg = this.pack.icons[icon]?.svg ?? '';
    const side = size * ICON_SHARE;
    const image = new Image();
    image.onload = () => contextOf(sprite).drawImage(image, -side / 2, -side / 2, side, side);
    const inked = svg.replace('<svg', `<svg width="${size}" height="${size}" fill="${INKS.text}"`);
    image.src = `data:image/svg+xml,${encodeURIComponent(inked)}`;
    return sprite;
  }

  /** It is painted about its middle. */
  private paint(key: string, width: number, height: number, paint: Paint): HTMLCanvasElement {
    const { ratio } = this;
    const sprite = document.createElement('canvas');
    Object.assign(sprite, { width: Math.ceil(width * ratio), height: Math.ceil(height * ratio) });
    const context = contextOf(sprite);
    context.setTransform(ratio, 0, 0, ratio, sprite.width / 2, sprite.height / 2);
    paint(context);
    // A lost context comes back blank.
    sprite.addEventListener('contextrestored', () => this.sprites.delete(key));
    this.sprites.set(key, sprite);
    return sprite;
  }
}

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser gave no 2D context');
  return context;
}
