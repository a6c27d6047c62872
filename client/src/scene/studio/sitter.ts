// A figure that is posed for the studio's camera: turned to its best side, and measured as it is then seen.

import { Box3, Group, MathUtils, SkinnedMesh, Vector3 } from 'three';
import type { Figure } from '../bodies/figure';

/** It is seen from a little above. In radians. */
export const TILT = 0.3;
/** What stands upright shows its face, and what is long shows its flank. */
const UPRIGHT_TURN = 0.35;
const LONG_TURN = 0.9;
/** A flier is brought down to this share of its own size above the ground, so that it can be shown large. */
const CLEARANCE = 0.2;
/** A figure grows as it appears, so it is measured only after this long. */
const SETTLING_SECONDS = 1;
/** Wings beat and tails wag, so it is measured at several moments. */
const GLANCES = 3;
const SECONDS_BETWEEN_GLANCES = 0.13;
/** Each corner is repeated for every triangle that meets there, so a sample misses few. */
const VERTEX_STRIDE = 5;

export class Sitter {
  /** For the caller to place and resize. Its origin is on the ground, under the middle of the body. */
  readonly root = new Group();
  /** What it covers of the picture, before `root` is placed, resized or turned further. */
  readonly bounds = new Box3();
  private readonly bestTurn: number;
  private readonly lowering: number;

  constructor(readonly figure: Figure) {
    this.root.add(figure.root);
    figure.update(SETTLING_SECONDS, 0);
    const body = this.measure(new Box3());
    const size = body.getSize(new Vector3());
    const length = MathUtils.smoothstep(size.z / Math.max(size.x, size.y), 0.6, 1.2);
    this.bestTurn = MathUtils.lerp(UPRIGHT_TURN, LONG_TURN, length);
    this.lowering = Math.max(0, body.min.y - CLEARANCE * Math.max(size.x, size.y));
    figure.root.position.z = (-length * (body.min.z + body.max.z)) / 2;
    this.pose(0);
    this.measure(this.bounds);
  }

  /** `turn` is in radians from its best side. */
  pose(turn: number): void {
    this.root.rotation.set(TILT, this.bestTurn + turn, 0);
    // A flier that dies falls by itself, and must not go through the floor.
    this.figure.root.position.y = -this.lowering * this.figure.life;
  }

  dispose(): void {
    this.figure.dispose();
    this.root.removeFromParent();
  }

  private measure(box: Box3): Box3 {
    for (let glance = 0; glance < GLANCES; glance++) {
      this.figure.update(SECONDS_BETWEEN_GLANCES, 0);
      this.root.updateMatrixWorld(true);
      this.figure.root.traverse((part) => part instanceof SkinnedMesh && cover(box, part));
    }
    return box;
  }
}

function cover(box: Box3, mesh: SkinnedMesh): void {
  const point = new Vector3();
  for (let vertex = 0; vertex < mesh.geometry.getAttribute('position').count; vertex += VERTEX_STRIDE)
    box.expandByPoint(mesh.getVertexPosition(vertex, point).applyMatrix4(mesh.matrixWorld));
}
