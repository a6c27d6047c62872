// Fireflies and pollen: a swarm that drifts in the world and wraps round the focus, moved wholly by its shader.

import { AdditiveBlending, Color, ShaderMaterial } from 'three';
import { squares, unculled } from './billboards';
import { NOISE, TO_SCREEN } from './glsl';
import type { StageUniforms } from './uniforms';

const VERTEX = /* glsl */ `
  ${NOISE}
  uniform float time;
  uniform vec3 focus;
  varying vec2 vOffset;
  varying float vShine;
  const float SPAN = 64.0;
  const int SWARM = 5;
  void main() {
    float self = float(gl_InstanceID), swarm = float(gl_InstanceID / SWARM);
    vec3 luck = vec3(hash(vec2(self, 1.0)), hash(vec2(self, 7.0)), hash(vec2(self, 13.0)));
    vec2 home = vec2(hash(vec2(swarm, 21.0)), hash(vec2(swarm, 34.0))) * SPAN + luck.xz * 5.0;
    vec3 wander = sin(time * (0.25 + luck * 0.35) + luck.yzx * 40.0);
    vec2 fromFocus = mod(home + wander.xz * 1.3 - focus.xz, SPAN) - SPAN / 2.0;
    vec3 world = focus + vec3(fromFocus.x, 0.9 + luck.y * 1.9 + wander.y * 0.45, fromFocus.y);
    vec4 seen = viewMatrix * vec4(world, 1.0);
    vShine = smoothstep(-0.7, 0.5, sin(time * (0.6 + luck.x) + luck.z * 60.0));
    // They keep clear of the hero, where they would pass for sparks, and of the lens.
    vShine *= smoothstep(3.0, 7.0, length(fromFocus)) * smoothstep(7.0, 12.0, -seen.z);
    vShine *= 1.0 - smoothstep(0.4 * SPAN, 0.5 * SPAN, length(fromFocus));
    vOffset = position.xy;
    gl_Position = projectionMatrix * (seen + vec4(position.xy * (0.1 + luck.x * 0.09), 0.0, 0.0));
  }
`;

const FRAGMENT = /* glsl */ `
  uniform vec3 colour;
  varying vec2 vOffset;
  varying float vShine;
  void main() {
    float glow = max(0.0, 1.0 - length(vOffset));
    gl_FragColor = vec4(colour, 1.0);
    ${TO_SCREEN}
    gl_FragColor.a = vShine * (glow * glow * 0.16 + smoothstep(0.7, 0.9, glow) * 0.84);
  }
`;

export class MoteSwarm {
  readonly colour = new Color(0);
  readonly geometry = squares();
  readonly mesh;

  constructor(uniforms: StageUniforms) {
    const material = new ShaderMaterial({
      uniforms: { ...uniforms, colour: { value: this.colour } },
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      transparent: true,
      depthWrite: false,
      blending: AdditiveBlending,
    });
    this.mesh = unculled(this.geometry, material);
  }
}
