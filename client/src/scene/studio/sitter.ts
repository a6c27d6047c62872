// A figure that is posed for the studio's camera: turned to its best side, and measured as it is then seen.

import { Box3, Group, MathUtils, Vector3 } from 'three';
import type { Figure } from '../bodies/figure';

/** It is seen from a little above. In radians. */
export const TILT = 0.3;
/** What stands upright shows its face, and what is long shows its flank. */
const UPRIGHT_TURN = 0.35;
const LONG_TURN = 0.9;
/** A figure grows as it appears, so it is measured only after this long. */
const SETTLING_SECONDS = 1;
/** Wings beat and tails wag, so it is measured at several moments. */
const GLANCES = 3;
const SECONDS_BETWEEN_GLANCES = 0.13;

export class Sitter {
  /** For the caller to place and resize. Its origin is on the ground, under the middle of the body. */
  readonly root = new Group();
  /** What it covers of the picture, before `root` is placed, resized or turned further. */
  readonly bounds = new Box3();
  private readonly bestTurn: number;

  constructor(readonly figure: Figure) {
    this.root.add(figure.root);
    figure.update(SETTLING_SECONDS, 0);
    const body = this.glance();
    const size = body.getSize(new Vector3());
    const length = MathUtils.smoothstep(size.z / Math.max(size.x, size.y), 0.6, 1.2);
    this.bestTurn = MathUtils.lerp(UPRIGHT_TURN, LONG_TURN, length);
    figure.root.position.z = (-length * (body.min.z + body.max.z)) / 2;
    this.turn(0);
    for (let glance = 0; glance < GLANCES; glance++) {
      figure.update(SECONDS_BETWEEN_GLANCES, 0);
      this.bounds.union(this.glance());
    }
  }

  /** In radians from its best side. */
  turn(angle: number): void {
    this.root.rotation.set(TILT, this.bestTurn + angle, 0);
  }

  dispose(): void {
    this.figure.dispose();
    this.root.removeFromParent();
  }

  private glance(): Box3 {
    this.root.updateMatrixWorld(true);
    return new Box3().setFromObject(this.root, true);
  }
}
