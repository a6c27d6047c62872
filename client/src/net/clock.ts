// The page's two estimates of the server's tick: the hero's, ahead of it, and everyone else's, behind.

export const TICKS_PER_SECOND = 20;
export const TICK_MILLISECONDS = 1000 / TICKS_PER_SECOND;

const MEMORY_MILLISECONDS = 8000;
const MOST_SAMPLES = 40;
/** Until it has this many samples, a timeline leaps forward to each better guess. */
const SETTLED_SAMPLES = 6;
/** A sample this far above the median is a stall, which is not worth running ahead for. */
const WIDEST_JITTER_TICKS = 4;
/** Others are drawn this far back: one tick to see where they go next, and a while for frames that come late. */
const VIEW_DELAY = { ticks: 1, milliseconds: 75 };
/** How much faster or slower than real time a timeline runs to close a small gap, and a wide one. */
const GENTLE_SLEW = 0.08;
const URGENT_SLEW = 0.6;
const WIDE_GAP_TICKS = 5;

/** In ticks, of which `speed` pass in each of the server's. */
export function viewDelay(speed: number): number {
  return VIEW_DELAY.ticks + (VIEW_DELAY.milliseconds * speed) / TICK_MILLISECONDS;
}

/** Local time plus an offset, which follows its recent samples smoothly and never runs time backwards. */
class Timeline {
  private samples: { offset: number; taken: number }[] = [];
  private goal = 0;
  private offset = 0;
  private since = 0;
  private tickLength = TICK_MILLISECONDS;

  constructor(private readonly choose: (median: number, highest: number) => number) {}

  restart(tick: number, now: number, tickLength: number): void {
    this.samples = [];
    this.tickLength = tickLength;
    this.goal = this.offset = tick - now / tickLength;
    this.since = now;
  }

  /** It was `tick` at the moment `then`. */
  sample(tick: number, then: number, now: number): void {
    const offset = tick - then / this.tickLength;
    this.offset = this.offsetAt(now);
    this.since = now;
    const recent = this.samples.filter(({ taken }) => now - taken < MEMORY_MILLISECONDS);
    this.samples = [...recent, { offset, taken: now }].slice(-MOST_SAMPLES);
    const sorted = this.samples.map((sample) => sample.offset).sort((a, b) => a - b);
    this.goal = this.choose(sorted[sorted.length >> 1] ?? offset, sorted.at(-1) ?? offset);
    const mayLeap = sorted.length <= SETTLED_SAMPLES || this.goal - this.offset > WIDE_GAP_TICKS;
    if (mayLeap) this.offset = Math.max(this.offset, this.goal);
  }

  tickAt(now: number): number {
    return now / this.tickLength + this.offsetAt(now);
  }

  private offsetAt(now: number): number {
    const gap = this.goal - this.offset;
    const slew = Math.abs(gap) > WIDE_GAP_TICKS ? URGENT_SLEW : GENTLE_SLEW;
    const closed = (slew * (now - this.since)) / this.tickLength;
    return this.offset + Math.sign(gap) * Math.min(Math.abs(gap), closed);
  }
}

/** Every `now` and `stamp` is in the page's milliseconds. */
export class Clock {
  /** How many times faster than usual the ticks come, as they may in a sandbox. */
  speed = 1;
  private readonly departures = new Timeline((median, highest) =>
    Math.min(highest, median + WIDEST_JITTER_TICKS),
  );
  private readonly arrivals = new Timeline((median) => median);

  /** Each zone counts its own ticks, and a new socket may lead to a new server. */
  restart(tick: number, now: number, speed = this.speed): void {
    this.speed = speed;
    this.departures.restart(tick, now, TICK_MILLISECONDS / speed);
    this.arrivals.restart(tick, now, TICK_MILLISECONDS / speed);
  }

  frameArrived(tick: number, now: number): void {
    this.arrivals.sample(tick, now, now);
  }

  /** What was sent at `stamp` reached the server in time for `tick`. */
  synced(tick: number, stamp: number, now: number): void {
    this.departures.sample(tick, stamp, now);
  }

  /** The hero's present. An action sent now arrives in time for the next whole tick after it. */
  predicted(now: number): number {
    return this.departures.tickAt(now);
  }

  /** The moment at which other units are drawn: far enough back that their next moves are known. */
  viewed(now: number): number {
    return this.arrivals.tickAt(now) - viewDelay(this.speed);
  }
}
