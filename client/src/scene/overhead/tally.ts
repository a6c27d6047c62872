// Adds up a flurry of small blows, so that it floats as one growing number.

/** A blow joins a sum within this long of the last one. */
const LONGEST_GAP_SECONDS = 0.45;
/** Then a new number starts, or a long fight would be one sum. */
const LONGEST_RUN_SECONDS = 1.3;

export class Tally {
  private sinceLast = 0;
  private sinceFirst = 0;

  /** Only blows of the same `kind` add up. */
  constructor(
    private readonly kind: string,
    public total: number,
  ) {}

  advance(dt: number): void {
    this.sinceLast += dt;
    this.sinceFirst += dt;
  }

  /** Says whether the blow joined it. */
  add(kind: string, amount: number): boolean {
    const isOpen = this.sinceLast <= LONGEST_GAP_SECONDS && this.sinceFirst <= LONGEST_RUN_SECONDS;
    if (kind !== this.kind || !isOpen) return false;
    this.total += amount;
    this.sinceLast = 0;
    return true;
  }
}
