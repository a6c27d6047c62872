// Colours and the ramps between them.
import { Color, MathUtils } from 'three';

/** A colour, or its "#rrggbb". */
export type Tint = string | Color;

/** One colour, or a ramp of evenly spaced ones. */
export type Paint = Tint | readonly Tint[];

const parsed = new Map<string, Color>();

/** The result is shared: copy it before changing it. */
export function colourOf(tint: Tint): Color {
  if (typeof tint !== 'string') return tint;
  let colour = parsed.get(tint);
  if (!colour) {
    colour = new Color(tint);
    parsed.set(tint, colour);
  }
  return colour;
}

export function mix(from: Tint, to: Tint, share: number, out = new Color()): Color {
  return out.lerpColors(colourOf(from), colourOf(to), MathUtils.clamp(share, 0, 1));
}

/** Darker below 1, lighter above. */
export function shade(tint: Tint, brightness: number, out = new Color()): Color {
  return out.copy(colourOf(tint)).multiplyScalar(brightness);
}

/** The colour found at `share` (0 to 1) of the way along a paint. */
export function ramp(paint: Paint, share: number, out = new Color()): Color {
  if (isTint(paint)) return out.copy(colourOf(paint));
  const place = MathUtils.clamp(share, 0, 1) * (paint.length - 1);
  const stop = Math.floor(place);
  const from = paint[stop] ?? '#ffffff';
  return mix(from, paint[stop + 1] ?? from, place - stop, out);
}

/** Like `ramp`, in equal bands with hard edges. */
export function band(paint: Paint, share: number, out = new Color()): Color {
  if (isTint(paint) || paint.length === 1) return ramp(paint, 0, out);
  return ramp(paint, Math.floor(share * paint.length) / (paint.length - 1), out);
}

function isTint(paint: Paint): paint is Tint {
  return !Array.isArray(paint);
}
