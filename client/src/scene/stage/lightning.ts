// When and where lightning leaps in a stormy sky.

/** Seconds between strikes in the wildest storm. A milder one waits longer. */
const LULL = 4;
/** Seconds for a flash to fade. It never flickers, and the lull keeps it far below a strobe's rate. */
const FADE = 0.55;
/** Stepping round by this angle spreads strikes evenly, with no pattern to the eye. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export class Lightning {
  /** How bright the last strike still is, from 0 to 1. */
  flash = 0;
  /** The way to face to see it, in radians. */
  bearing = 0;
  /** Keeps the sky dark, for a player who asks for less motion. The thunder still comes. */
  isHeld = false;
  onStrike: (() => void) | undefined;
  private charge = 0;

  update(dt: number, storm: number): void {
    this.flash = Math.max(0, this.flash - dt / FADE);
    this.charge += dt * storm;
    if (this.charge < LULL * (1 + Math.abs(Math.sin(this.bearing)))) return;
    this.charge = 0;
    this.flash = this.isHeld ? 0 : 1;
    this.bearing = (this.bearing + GOLDEN_ANGLE) % (2 * Math.PI);
    this.onStrike?.();
  }
}
