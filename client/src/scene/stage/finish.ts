// The full preset's path to the screen: a multisampled, high-range picture, bloomed and then tone mapped.

import {
  type Camera,
  HalfFloatType,
  type Scene,
  Vector2,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';

const SAMPLES = 4;
const BLOOM_RADIUS = 0.25;
/** Above sunlit white, so that only what glows blooms. */
const BLOOM_THRESHOLD = 1.3;

export class Finish {
  private readonly picture = new WebGLRenderTarget(1, 1, { type: HalfFloatType, samples: SAMPLES });
  private readonly bloom = new UnrealBloomPass(new Vector2(1, 1), 0, BLOOM_RADIUS, BLOOM_THRESHOLD);
  private readonly output = new OutputPass();

  constructor() {
    this.output.renderToScreen = true;
  }

  setSize(width: number, height: number): void {
    this.picture.setSize(width, height);
    this.bloom.setSize(width, height);
  }

  render(renderer: WebGLRenderer, scene: Scene, camera: Camera, bloom: number): void {
    renderer.setRenderTarget(this.picture);
    renderer.render(scene, camera);
    this.bloom.strength = bloom;
    this.bloom.render(renderer, this.picture, this.picture, 0, false);
    this.output.render(renderer, this.picture, this.picture, 0, false);
  }

  dispose(): void {
    this.picture.dispose();
    this.bloom.dispose();
    this.output.dispose();
  }
}
