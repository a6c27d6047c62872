// The soft glow in the air round every lamp, in one draw.

import { AdditiveBlending, type InstancedBufferGeometry, type Mesh, ShaderMaterial } from 'three';
import { unculled } from './billboards';
import { CUT_AWAY_GLSL, TO_SCREEN } from './glsl';
import { SPLAT_GLSL } from './splats';
import type { StageUniforms } from './uniforms';

const VERTEX = /* glsl */ `
  ${SPLAT_GLSL}
  ${CUT_AWAY_GLSL}
  uniform vec3 focus;
  varying vec2 vOffset;
  varying vec3 vLight;
  void main() {
    vec3 centre = (viewMatrix * vec4(place.x, place.y + flame.x, place.z, 1.0)).xyz;
    float away = length(centre);
    vOffset = position.xy;
    vLight = tint.rgb / max(max(tint.r, tint.g), max(tint.b, 1.0)) * shine() * 0.6;
    vLight *= 1.0 - cutAwayAt(place.xz, 1.1);
    // Well short of the hero, the lantern itself has probably been cut away.
    vLight *= smoothstep(0.65, 0.9, away / distance(cameraPosition, focus));
    vLight *= 1.0 - smoothstep(70.0, 130.0, away);
    // Drawn a little nearer than the lamp, so that its own post and wall do not slice it.
    centre *= 1.0 - 0.5 * flame.y / away;
    gl_Position = projectionMatrix * vec4(centre + vec3(position.xy * flame.y, 0.0), 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  varying vec2 vOffset;
  varying vec3 vLight;
  void main() {
    float glow = max(0.0, 1.0 - length(vOffset));
    gl_FragColor = vec4(vLight, 1.0);
    ${TO_SCREEN}
    gl_FragColor.a = glow * glow * glow;
  }
`;

export function createHalos(splats: InstancedBufferGeometry, uniforms: StageUniforms): Mesh {
  const material = new ShaderMaterial({
    uniforms: { ...uniforms },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    transparent: true,
    depthWrite: false,
    blending: AdditiveBlending,
  });
  return unculled(splats, material);
}
