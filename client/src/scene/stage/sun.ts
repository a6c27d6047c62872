// The one light that casts shadows, with a shadow box that follows the view.

import { DirectionalLight, Object3D, Vector3 } from 'three';

const SHADOW_TEXELS = 2048;
/** Half the side of the shadow box. */
const SHADOW_REACH = 40;
const SUN_DISTANCE = 90;

export const SHADOW_TEXEL = (2 * SHADOW_REACH) / SHADOW_TEXELS;

export class Sun {
  readonly light = new DirectionalLight();
  private readonly across = new Vector3();
  private readonly upward = new Vector3();
  private readonly move = new Vector3();

  constructor() {
    const { shadow } = this.light;
    shadow.mapSize.setScalar(SHADOW_TEXELS);
    shadow.radius = 2;
    shadow.bias = -0.0004;
    shadow.normalBias = 0.07;
    shadow.camera.left = shadow.camera.bottom = -SHADOW_REACH;
    shadow.camera.right = shadow.camera.top = SHADOW_REACH;
    shadow.camera.far = 2 * SUN_DISTANCE;
  }

  /** Centres the box near a point, moving by whole texels so that the edges of shadows never crawl. */
  aim(direction: Vector3, at: Vector3): void {
    this.across.crossVectors(Object3D.DEFAULT_UP, direction).normalize();
    this.upward.crossVectors(direction, this.across);
    // Counted from where it last stood: about a far origin, the turning of the sun would drag the texels along.
    const move = this.move.subVectors(at, this.light.target.position);
    snapAlong(move, this.across);
    snapAlong(move, this.upward);
    const centre = this.light.target.position.add(move);
    this.light.position.copy(centre).addScaledVector(direction, SUN_DISTANCE);
    this.light.target.updateMatrixWorld();
  }
}

function snapAlong(point: Vector3, axis: Vector3): void {
  const along = point.dot(axis);
  point.addScaledVector(axis, Math.round(along / SHADOW_TEXEL) * SHADOW_TEXEL - along);
}
