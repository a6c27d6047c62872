// Seeded chance and noise, so that every player sees the same shapes.

/** A repeatable stream of random numbers. */
export class Random {
  private state: number;

  constructor(seed = 1) {
    this.state = seed | 0;
  }

  /** From 0 up to, but never reaching, 1. */
  next(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    return scramble(this.state);
  }

  between(low: number, high: number): number {
    return low + this.next() * (high - low);
  }

  /** From -reach to reach. */
  spread(reach: number): number {
    return this.between(-reach, reach);
  }

  pick<T>(choices: readonly T[]): T {
    const choice = choices[Math.floor(this.next() * choices.length)];
    if (choice === undefined) throw new Error('There is nothing to pick from');
    return choice;
  }
}

function scramble(bits: number): number {
  let mixed = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
}

/** A fixed number from 0 to 1 for each point with whole coordinates. */
export function hash(x: number, y: number, z = 0): number {
  return scramble(Math.imul(x, 0x27d4eb2f) ^ Math.imul(y, 0x165667b1) ^ Math.imul(z + 1, 0x2c1b3c6d));
}

/** Smooth value noise from 0 to 1, with features about one unit wide. */
export function noise(x: number, y: number, seed = 0): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = ease(x - column);
  const down = ease(y - row);
  const near = hash(column, row, seed) * (1 - across) + hash(column + 1, row, seed) * across;
  const far = hash(column, row + 1, seed) * (1 - across) + hash(column + 1, row + 1, seed) * across;
  return near * (1 - down) + far * down;
}

function ease(share: number): number {
  return share * share * (3 - 2 * share);
}
