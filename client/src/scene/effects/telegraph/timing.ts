// How a telegraph blinks before its blow, and what follows the blow for how long.

const BLINK_SECONDS = 0.3;
const BLINKS = 2;
const FLASH_SECONDS = 0.3;
const WAVE_SECONDS = 0.45;
export const MARK_SECONDS = 1.4;

/** 1 while the border is lit up. With reduced motion it lights once and stays lit. */
export function blinkAt(secondsLeft: number, reducedMotion: boolean): number {
  if (secondsLeft > BLINK_SECONDS) return 0;
  const turns = (1 - secondsLeft / BLINK_SECONDS) * BLINKS;
  return reducedMotion || turns % 1 < 0.5 ? 1 : 0;
}

/** Each of these is what is left of its part: 1 at the blow, and 0 once it is over. */
export function flashAt(age: number): number {
  return Math.max(0, 1 - age / FLASH_SECONDS);
}

export function waveAt(age: number): number {
  return age < 0 ? 0 : Math.max(0, 1 - age / WAVE_SECONDS);
}

export function markAt(age: number): number {
  return age < 0 ? 0 : Math.max(0, 1 - age / MARK_SECONDS);
}
