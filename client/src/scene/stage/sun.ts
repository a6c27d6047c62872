// The one light that casts shadows, with a shadow box that follows the view.

import { DirectionalLight, Object3D, Vector3 } from 'three';

const SHADOW_TEXELS = 2048;
/** Half the side of the shadow box, unless it is spread. */
const SHADOW_REACH = 40;
const SUN_DISTANCE = 90;
const NORMAL_BIAS = 0.07;

export const SHADOW_TEXEL = (2 * SHADOW_REACH) / SHADOW_TEXELS;

export class Sun {
  readonly light = new DirectionalLight();
  private readonly across = new Vector3();
  private readonly upward = new Vector3();
  private readonly move = new Vector3();
  private spread = 0;
  private shadowAge = 0;

  constructor() {
    const { shadow } = this.light;
    shadow.mapSize.setScalar(SHADOW_TEXELS);
    shadow.radius = 2;
    shadow.bias = -0.0004;
    this.cover();
  }

  /** Makes the box reach this far from its middle, or further. */
  cover(reach = 0): void {
    const spread = Math.max(1, reach / SHADOW_REACH);
    if (spread === this.spread) return;
    this.spread = spread;
    const { shadow } = this.light;
    shadow.normalBias = NORMAL_BIAS * spread;
    shadow.camera.left = shadow.camera.bottom = -SHADOW_REACH * spread;
    shadow.camera.right = shadow.camera.top = SHADOW_REACH * spread;
    shadow.camera.far = 2 * SUN_DISTANCE * spread;
    shadow.camera.updateProjectionMatrix();
  }

  /** Lets its shadows stand for up to `seconds` before they are drawn again. */
  ration(dt: number, seconds: number): void {
    const { shadow } = this.light;
    this.shadowAge += dt;
    shadow.autoUpdate = this.shadowAge >= seconds || !shadow.map;
    if (shadow.autoUpdate) this.shadowAge = 0;
  }

  /** Centres the box near a point, moving by whole texels so that the edges of shadows never crawl. */
  aim(direction: Vector3, at: Vector3): void {
    this.across.crossVectors(Object3D.DEFAULT_UP, direction).normalize();
    this.upward.crossVectors(direction, this.across);
    // Counted from where it last stood: about a far origin, the turning of the sun would drag the texels along.
    const move = this.move.subVectors(at, this.light.target.position);
    snapAlong(move, this.across, SHADOW_TEXEL * this.spread);
    snapAlong(move, this.upward, SHADOW_TEXEL * this.spread);
    const centre = this.light.target.position.add(move);
    this.light.position.copy(centre).addScaledVector(direction, SUN_DISTANCE * this.spread);
    this.light.target.updateMatrixWorld();
  }
}

function snapAlong(point: Vector3, axis: Vector3, texel: number): void {
  const along = point.dot(axis);
  point.addScaledVector(axis, Math.round(along / texel) * texel - along);
}
