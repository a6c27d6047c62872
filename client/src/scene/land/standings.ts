// The land's scenery, filed by where it stands.

import { MathUtils, Matrix4, Vector3 } from 'three';
import type { Ground } from '../../generated/Ground';
import type { Standing } from '../../generated/Standing';
import { footingAt } from './heights';

/** The side of every square asked about is a multiple of this. */
export const FILE_SIDE = 16;

type Visit = (prop: string, matrix: Matrix4, index: number) => void;

const matrix = new Matrix4();
const size = new Vector3();

export class Standings {
  private readonly files = new Map<string, { prop: string; standing: Standing; index: number }[]>();

  constructor(
    private readonly ground: Ground,
    scenery: readonly (readonly [prop: string, standings: readonly Standing[]])[],
  ) {
    for (const [prop, standings] of scenery) {
      standings.forEach((standing, index) => {
        const key = keyOf(standing[0], standing[1]);
        const file = this.files.get(key) ?? [];
        file.push({ prop, standing, index });
        this.files.set(key, file);
      });
    }
  }

  /** Visits each prop on a square, with its number among its kind. One matrix serves every visit. */
  within(west: number, north: number, side: number, visit: Visit): void {
    for (let down = 0; down < side; down += FILE_SIDE) {
      for (let across = 0; across < side; across += FILE_SIDE) {
        for (const { prop, standing, index } of this.files.get(keyOf(west + across, north + down)) ?? []) {
          const [x, z, facing, scale] = standing;
          matrix.makeRotationY(MathUtils.degToRad(facing)).scale(size.setScalar(scale));
          visit(prop, matrix.setPosition(x, footingAt(this.ground, x, z), z), index);
        }
      }
    }
  }
}

function keyOf(x: number, z: number): string {
  return `${Math.floor(x / FILE_SIDE)} ${Math.floor(z / FILE_SIDE)}`;
}
