// The arc of a jump. The server knows only that the jumper is in the air.

const HEIGHT = 1.5;

export class Leap {
  private elapsed = 0;
  private seconds = 0;

  get height(): number {
    if (this.elapsed >= this.seconds) return 0;
    const share = this.elapsed / this.seconds;
    return 4 * HEIGHT * share * (1 - share);
  }

  begin(seconds: number): void {
    this.elapsed = 0;
    this.seconds = seconds;
  }

  advance(dt: number): void {
    this.elapsed += dt;
  }
}
