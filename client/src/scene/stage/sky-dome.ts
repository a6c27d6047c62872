// The backdrop: a gradient with stars, a sun or moon, drifting clouds and far hills that melt into the fog.

import { Color, Mesh, ShaderMaterial, SphereGeometry, Vector3 } from 'three';
import { NOISE, TO_SCREEN } from './glsl';
import type { SkyLook } from './sky-blend';
import type { StageUniforms } from './uniforms';

const VERTEX = /* glsl */ `
  varying vec3 vRay;
  void main() {
    vRay = position;
    gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
  }
`;

// The camera looks down, so the whole show is packed into the first few degrees above the horizon.
const FRAGMENT = /* glsl */ `
  ${NOISE}
  uniform vec3 fog, horizon, middle, zenith, cloud, orbColour, orbDirection;
  uniform float time, cover, stars, orbSize, orbMarkings, orbOpacity;
  varying vec3 vRay;

  float starlight(vec3 ray) {
    vec2 grid = vec2(atan(ray.x, ray.z), ray.y) * 52.0;
    vec2 cell = floor(grid);
    float luck = hash(cell);
    vec2 centre = 0.2 + 0.6 * vec2(hash(cell + 17.0), hash(cell + 43.0));
    float point = 1.0 - smoothstep(0.02, 0.05 + 0.07 * hash(cell + 5.0), length(fract(grid) - centre));
    float twinkle = 0.75 + 0.25 * sin(time * 2.0 + luck * 90.0);
    return point * step(0.62, luck) * twinkle * smoothstep(0.025, 0.09, ray.y);
  }

  vec3 withOrb(vec3 sky, vec3 ray) {
    vec3 offset = (ray - orbDirection) / orbSize;
    float away = length(offset);
    float seas = smoothstep(0.45, 0.7, noise(vec2(offset.x + offset.z, offset.y) * 2.1 + 7.0));
    vec3 disc = orbColour * mix(2.2, 1.15 - 0.3 * seas, orbMarkings);
    sky += orbColour * orbOpacity * (0.3 * exp(-away * 0.75) + 0.05 * exp(-away * 0.15));
    return mix(sky, disc, orbOpacity * (1.0 - smoothstep(0.95, 1.0, away)));
  }

  vec3 withClouds(vec3 sky, vec3 ray) {
    vec2 at = ray.xz / (abs(ray.y) + 0.09) * 0.9 + vec2(time * 0.012, 3.0);
    float thick = noise(at) * 0.6 + noise(at * 2.3) * 0.27 + noise(at * 5.1) * 0.13;
    float edge = 0.9 - cover * 0.8;
    vec3 lit = mix(cloud, middle, smoothstep(edge + 0.03, edge + 0.3, thick) * 0.6);
    return mix(sky, lit, smoothstep(edge, edge + 0.14, thick) * 0.6 * smoothstep(0.0, 0.04, ray.y));
  }

  vec3 withHills(vec3 sky, vec3 ray) {
    vec2 round = normalize(ray.xz);
    float far = noise(round * 6.0 + 20.0) * 0.04 + noise(round * 19.0) * 0.008 - 0.012;
    float near = noise(round * 9.0 + 50.0) * 0.026 + noise(round * 27.0) * 0.004 - 0.018;
    sky = mix(mix(fog, horizon, 0.22), sky, smoothstep(0.0, 0.0012, ray.y - far));
    return mix(fog, sky, smoothstep(0.0, 0.0012, ray.y - near));
  }

  void main() {
    vec3 ray = normalize(vRay);
    vec3 sky = mix(horizon, middle, smoothstep(-0.005, 0.065, ray.y));
    sky = mix(sky, zenith, smoothstep(0.03, 0.13, ray.y));
    sky += stars * starlight(ray) * vec3(0.9, 0.95, 1.2);
    gl_FragColor = vec4(withHills(withClouds(withOrb(sky, ray), ray), ray), 1.0);
    ${TO_SCREEN}
  }
`;

/** After everything solid, so that only the pixels left over pay for it. */
const LAST_OF_THE_SOLIDS = 1000;

export class SkyDome {
  readonly mesh: Mesh;
  private readonly uniforms = {
    fog: { value: new Color() },
    horizon: { value: new Color() },
    middle: { value: new Color() },
    zenith: { value: new Color() },
    cloud: { value: new Color() },
    cover: { value: 0 },
    stars: { value: 0 },
    orbColour: { value: new Color() },
    orbDirection: { value: new Vector3(0, 1, 0) },
    orbSize: { value: 1 },
    orbMarkings: { value: 0 },
    orbOpacity: { value: 0 },
  };

  constructor({ time }: StageUniforms) {
    const material = new ShaderMaterial({
      uniforms: { ...this.uniforms, time },
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      depthWrite: false,
    });
    const insideOut = new SphereGeometry(1, 8, 6).scale(-1, 1, 1);
    this.mesh = new Mesh(insideOut, material);
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = LAST_OF_THE_SOLIDS;
  }

  show({ colours, amounts, orb, orbOpacity }: SkyLook): void {
    const { uniforms } = this;
    uniforms.fog.value = colours.fog;
    uniforms.horizon.value = colours.horizon;
    uniforms.middle.value = colours.middle;
    uniforms.zenith.value = colours.zenith;
    uniforms.cloud.value = colours.cloud;
    uniforms.cover.value = amounts.cover;
    uniforms.stars.value = amounts.stars;
    uniforms.orbColour.value = orb.colour;
    uniforms.orbDirection.value = orb.direction;
    uniforms.orbSize.value = orb.size;
    uniforms.orbMarkings.value = orb.markings;
    uniforms.orbOpacity.value = orbOpacity;
  }
}
