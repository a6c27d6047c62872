// Curves that turn a share of time, 0 to 1, into a share of movement.
import { MathUtils } from 'three';

/** How far `time` is through a span, held between 0 and 1. */
export function through(time: number, start: number, length: number): number {
  if (length <= 0) return time >= start ? 1 : 0;
  return MathUtils.clamp((time - start) / length, 0, 1);
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}

export function easeBoth(share: number): number {
  return share * share * (3 - 2 * share);
}

/** Passes 1 by a tenth, then settles on it. */
export function overshoot(share: number): number {
  const left = share - 1;
  return 1 + left * left * (2.7 * left + 1.7);
}

/** Rises to 1 half way, and falls back to 0. */
export function arch(share: number): number {
  return 4 * share * (1 - share);
}
