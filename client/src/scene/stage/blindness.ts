// The dark that closes in round a blinded hero: one square over the whole picture, drawn only while it lasts.

import { MathUtils, ShaderMaterial } from 'three';
import { squares, unculled } from './billboards';
import { TO_SCREEN } from './glsl';
import type { StageUniforms } from './uniforms';

const CLOSING_SECONDS = 0.5;
const OPENING_SECONDS = 1.2;
const OVER_EVERYTHING = 10_000;

const VERTEX = /* glsl */ `
  uniform vec3 focus;
  varying vec2 vFromHero;
  void main() {
    vec3 hero = (viewMatrix * vec4(focus + vec3(0.0, 0.8, 0.0), 1.0)).xyz;
    vFromHero = position.xy * -hero.z / vec2(projectionMatrix[0][0], projectionMatrix[1][1]) - hero.xy;
    gl_Position = vec4(position.xy, 0.0, 1.0);
  }
`;

// The opening is flattened, so that it lies on the ground, and its rim writhes.
const FRAGMENT = /* glsl */ `
  uniform float time, closed;
  varying vec2 vFromHero;
  void main() {
    vec2 writhe = sin(vFromHero.yx * 1.3 + time * vec2(1.1, -1.4)) * 0.18;
    float opening = mix(20.0, 6.0, closed);
    float dark = smoothstep(0.25, 1.0, length((vFromHero + writhe) * vec2(1.0, 1.4)) / opening);
    gl_FragColor = vec4(0.004, 0.003, 0.012, (1.0 - (1.0 - dark) * (1.0 - dark)) * 0.975 * closed);
    ${TO_SCREEN}
  }
`;

export class Blindness {
  isBlind = false;
  readonly mesh;
  private readonly closed = { value: 0 };
  private progress = 0;

  constructor({ time, focus }: StageUniforms) {
    const geometry = squares();
    geometry.instanceCount = 1;
    const material = new ShaderMaterial({
      uniforms: { time, focus, closed: this.closed },
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      transparent: true,
      depthTest: false,
      depthWrite: false,
    });
    this.mesh = unculled(geometry, material, OVER_EVERYTHING);
    this.mesh.visible = false;
  }

  update(dt: number): void {
    const step = this.isBlind ? dt / CLOSING_SECONDS : -dt / OPENING_SECONDS;
    this.progress = MathUtils.clamp(this.progress + step, 0, 1);
    this.closed.value = MathUtils.smoothstep(this.progress, 0, 1);
    this.mesh.visible = this.progress > 0;
  }
}
