// What the wind carries: flakes or grains in the air, and veils along the ground. Both wrap round the focus.

import { Color, type IUniform, ShaderMaterial, Vector2 } from 'three';
import { squares, unculled } from './billboards';
import { NOISE, TO_SCREEN } from './glsl';
import type { Quality } from './preset';
import type { SkyLook } from './sky-blend';
import type { StageUniforms } from './uniforms';

/** The side and the height of the box of air that is filled. */
const SPAN = 56;
const CEILING = 14;
/** Each speck moves at a whole number of quarters of the wind, so none jumps when the distance blown wraps. */
const PACES = 4;

const CARRIED = /* glsl */ `
  ${NOISE}
  uniform float time, amount;
  uniform vec3 focus;
  uniform vec2 blown;
  varying vec2 vOffset;
  varying float vOpacity;
  const float SPAN = ${SPAN}.0, CEILING = ${CEILING}.0, PACES = ${PACES}.0;

  vec4 luckOf(float self) {
    return vec4(hash(vec2(self, 3.0)), hash(vec2(self, 11.0)), hash(vec2(self, 29.0)), hash(vec2(self, 47.0)));
  }
  float paceOf(vec4 luck) {
    return (PACES - 1.0 + floor(luck.w * 3.0)) / PACES;
  }
  vec2 fromFocus(vec4 luck) {
    return mod(luck.xz * SPAN + vec2(blown.x * paceOf(luck), 0.0) - focus.xz, SPAN) - SPAN / 2.0;
  }
  float withinBox(vec2 away) {
    return 1.0 - smoothstep(0.38 * SPAN, 0.5 * SPAN, max(abs(away.x), abs(away.y)));
  }
`;

const FLAKE_VERTEX = /* glsl */ `
  ${CARRIED}
  uniform float size;
  uniform vec2 velocity;
  const float EXPOSURE = 0.025;
  void main() {
    vec4 luck = luckOf(float(gl_InstanceID));
    vec2 away = fromFocus(luck);
    float height = mod(luck.y * CEILING + blown.y * paceOf(luck) - focus.y, CEILING) - 3.0;
    vec3 flutter = sin(time * (0.7 + luck.yzx) + luck.zxy * 50.0) * 0.35;
    vec4 seen = viewMatrix * vec4(focus + vec3(away.x, height, away.y) + flutter, 1.0);
    vec2 streak = (mat3(viewMatrix) * vec3(velocity, 0.0)).xy * EXPOSURE + 0.0001;
    vec2 along = normalize(streak);
    float radius = size * (0.6 + 0.7 * fract(luck.w * 17.0));
    seen.xy += along * position.x * (radius + length(streak)) + vec2(-along.y, along.x) * position.y * radius;
    vOffset = position.xy;
    vOpacity = withinBox(away) * smoothstep(4.0, 10.0, -seen.z);
    gl_Position = projectionMatrix * seen;
  }
`;

const FLAKE_FRAGMENT = /* glsl */ `
  uniform vec3 colour;
  varying vec2 vOffset;
  varying float vOpacity;
  void main() {
    gl_FragColor = vec4(colour, vOpacity * 0.85 * (1.0 - smoothstep(0.35, 1.0, length(vOffset))));
    ${TO_SCREEN}
  }
`;

const VEIL_VERTEX = /* glsl */ `
  ${CARRIED}
  varying vec2 vWisp;
  void main() {
    vec4 luck = luckOf(float(gl_InstanceID) + 0.5);
    vec2 away = fromFocus(luck);
    vec4 seen = viewMatrix * vec4(focus + vec3(away.x, 1.0 + luck.y * 0.8, away.y), 1.0);
    seen.xy += position.xy * vec2(5.0 + luck.y * 4.0, 1.1);
    vOffset = position.xy;
    vWisp = position.xy * vec2(1.6, 2.6) + luck.xz * 90.0 - vec2(time * 0.5, 0.0);
    // They thin out round the hero, where the fight must stay clear.
    vOpacity = amount * withinBox(away) * smoothstep(7.0, 18.0, length(away)) * smoothstep(8.0, 16.0, -seen.z);
    gl_Position = projectionMatrix * seen;
  }
`;

const VEIL_FRAGMENT = /* glsl */ `
  ${NOISE}
  uniform vec3 colour;
  varying vec2 vOffset, vWisp;
  varying float vOpacity;
  void main() {
    float body = max(0.0, 1.0 - dot(vOffset, vOffset));
    gl_FragColor = vec4(colour, vOpacity * body * body * smoothstep(0.2, 0.9, noise(vWisp)));
    ${TO_SCREEN}
  }
`;

class Flurry {
  readonly colour = new Color();
  readonly amount = { value: 0 };
  readonly mesh;
  private readonly geometry = squares();

  constructor(shared: Record<string, IUniform>, vertexShader: string, fragmentShader: string) {
    const uniforms = { ...shared, colour: { value: this.colour }, amount: this.amount };
    const shader = { uniforms, vertexShader, fragmentShader, transparent: true, depthWrite: false };
    this.mesh = unculled(this.geometry, new ShaderMaterial(shader));
  }

  show(colour: Color, amount: number, count: number): void {
    this.colour.copy(colour);
    this.amount.value = amount;
    this.geometry.instanceCount = count;
    this.mesh.visible = amount > 0 && count > 0;
  }
}

export class Weather {
  readonly meshes;
  /** Eastwards and upwards. The distance is summed frame by frame, so that a change of wind moves nothing at once. */
  private readonly velocity = new Vector2();
  private readonly blown = new Vector2();
  private readonly size = { value: 0 };
  private readonly flakes: Flurry;
  private readonly veils: Flurry;

  constructor({ time, focus }: StageUniforms) {
    const { size, blown, velocity } = this;
    const shared = { time, focus, size, blown: { value: blown }, velocity: { value: velocity } };
    this.flakes = new Flurry(shared, FLAKE_VERTEX, FLAKE_FRAGMENT);
    this.veils = new Flurry(shared, VEIL_VERTEX, VEIL_FRAGMENT);
    this.meshes = [this.flakes.mesh, this.veils.mesh];
  }

  update(dt: number, { colours, amounts }: SkyLook, quality: Quality): void {
    this.blown.addScaledVector(this.velocity.set(amounts.wind, -amounts.fall), dt);
    this.blown.x %= SPAN * PACES;
    this.blown.y %= CEILING * PACES;
    this.size.value = amounts.driftSize;
    this.flakes.show(colours.drift, amounts.drift, Math.round(amounts.drift * quality.flakes));
    this.veils.show(colours.gusts, amounts.gusts, quality.veils);
  }
}
