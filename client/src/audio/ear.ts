// How loud a sound is, and on which side, from where the listener stands.

export interface Source {
  readonly x: number;
  readonly z: number;
}

/** Within this distance a sound is at full volume, and drifts to the middle. */
const CLOSE = 5;
/** Beyond this it belongs to someone else's fight, however far it carries. */
const DISTANT = 18;
/** Nothing is ever in one ear alone. */
const WIDEST_PAN = 0.75;

export class Ear {
  x = 0;
  z = 0;
  facing = 0;

  volume(source: Source, range: number): number {
    const distance = Math.hypot(source.x - this.x, source.z - this.z);
    if (distance >= range) return 0;
    return distance <= CLOSE ? 1 : ((range - distance) / (range - CLOSE)) ** 2;
  }

  isDistant(source: Source): boolean {
    return Math.hypot(source.x - this.x, source.z - this.z) > DISTANT;
  }

  pan(source: Source): number {
    const [dx, dz] = [source.x - this.x, source.z - this.z];
    const rightwards = dz * Math.sin(this.facing) - dx * Math.cos(this.facing);
    return (WIDEST_PAN * rightwards) / Math.hypot(dx, dz, CLOSE);
  }
}
